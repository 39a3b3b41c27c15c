<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>echobench</groupId>
    <artifactId>echobench</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>load-generator</artifactId>
  <description>Drives any TCP echo server, and verifies every byte.</description>

  <dependencies>
    <dependency>
      <groupId>echobench</groupId>
      <artifactId>echo-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>echobench</groupId>
      <artifactId>linux-calls</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.hdrhistogram</groupId>
      <artifactId>HdrHistogram</artifactId>
    </dependency>
  </dependencies>
</project>
