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
  </dependencies>
</project>
