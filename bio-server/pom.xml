<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>echobench</groupId>
    <artifactId>echobench</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>bio-server</artifactId>
  <description>A blocking thread per connection.</description>

  <dependencies>
    <dependency>
      <groupId>echobench</groupId>
      <artifactId>echo-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>echobench</groupId>
      <artifactId>echo-api</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
