<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.stoa</groupId>
    <artifactId>stoa</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>stoa-engine-rpg</artifactId>
  <description>The party role-playing game.</description>

  <properties>
    <test.jitLevel>${test.rpgJitLevel}</test.jitLevel>
    <test.parallel>true</test.parallel>
    <pit.skip>false</pit.skip>
    <pit.classes>dev.stoa.rpg.combat.*,dev.stoa.rpg.fighter.*,dev.stoa.rpg.market.*,dev.stoa.rpg.party.*</pit.classes>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.stoa</groupId>
      <artifactId>stoa-api</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- What an extension compiles against. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>spi</id>
            <goals>
              <goal>jar</goal>
            </goals>
            <configuration>
              <classifier>spi</classifier>
              <includes>
                <include>dev/stoa/rpg/spi/*</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The SPI's sources and Javadoc, for the release archives. -->
    <profile>
      <id>release</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <configuration>
              <classifier>spi-sources</classifier>
              <includes>
                <include>dev/stoa/rpg/spi/*</include>
              </includes>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <classifier>spi-javadoc</classifier>
              <sourceFileIncludes>
                <sourceFileInclude>dev/stoa/rpg/spi/*.java</sourceFileInclude>
              </sourceFileIncludes>
              <doctitle>The Salt Road's SPI ${project.version}</doctitle>
              <windowtitle>The Salt Road's SPI</windowtitle>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Fails on any change that would break an extension. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <configuration>
              <oldVersion>
                <file>
                  <path>${project.basedir}/released/stoa-rpg-spi-1.2.0.jar</path>
                </file>
              </oldVersion>
              <parameter>
                <includes>
                  <include>dev.stoa.rpg.spi</include>
                </includes>
                <excludes>
                  <exclude>@dev.stoa.api.value.Internal</exclude>
                </excludes>
              </parameter>
            </configuration>
            <executions>
              <execution>
                <id>since-1.1</id>
                <phase>verify</phase>
                <goals>
                  <goal>cmp</goal>
                </goals>
                <configuration>
                  <oldVersion>
                    <file>
                      <path>${project.basedir}/released/stoa-rpg-spi-1.1.0.jar</path>
                    </file>
                  </oldVersion>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
