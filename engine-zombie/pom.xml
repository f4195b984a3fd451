<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.stoa</groupId>
    <artifactId>stoa</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>stoa-engine-zombie</artifactId>
  <description>The ring of good, bad and zombie.</description>

  <properties>
    <pit.skip>false</pit.skip>
    <pit.classes>dev.stoa.zombie.ring.*,dev.stoa.zombie.kind.*,dev.stoa.zombie.RingRules,dev.stoa.zombie.outbreak.puzzle.*,dev.stoa.zombie.village.Tool*,dev.stoa.zombie.village.Village*,dev.stoa.zombie.village.RollTable*,dev.stoa.zombie.factions.rules.*</pit.classes>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.stoa</groupId>
      <artifactId>stoa-api</artifactId>
    </dependency>
  </dependencies>
</project>
