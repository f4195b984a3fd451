<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.stoa</groupId>
    <artifactId>stoa</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>stoa-app</artifactId>
  <description>The command line, plugin discovery, running games and simulation.</description>

  <dependencies>
    <dependency>
      <groupId>dev.stoa</groupId>
      <artifactId>stoa-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.stoa</groupId>
      <artifactId>stoa-ui-text</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.stoa</groupId>
      <artifactId>stoa-data</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.stoa</groupId>
      <artifactId>stoa-engine-rpg</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.stoa</groupId>
      <artifactId>stoa-engine-zombie</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
  </dependencies>
</project>
