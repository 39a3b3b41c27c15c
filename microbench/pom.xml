<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>echobench</groupId>
    <artifactId>echobench</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>microbench</artifactId>
  <description>JMH benchmarks that explain the load results.</description>

  <dependencies>
    <dependency>
      <groupId>echobench</groupId>
      <artifactId>bio-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>echobench</groupId>
      <artifactId>nio-reactor-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>echobench</groupId>
      <artifactId>netty-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- javac runs no processor that it merely finds on the class path. "append" keeps those of the checks. -->
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
