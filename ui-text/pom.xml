<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.stoa</groupId>
    <artifactId>stoa</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>stoa-ui-text</artifactId>
  <description>The full-screen and plain front ends.</description>

  <dependencies>
    <dependency>
      <groupId>dev.stoa</groupId>
      <artifactId>stoa-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.googlecode.lanterna</groupId>
      <artifactId>lanterna</artifactId>
      <version>3.1.5</version>
    </dependency>
    <!-- For the width of a character alone. The terminal is opened by whoever starts a front end. -->
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal</artifactId>
      <version>${jline.version}</version>
    </dependency>
  </dependencies>
</project>
