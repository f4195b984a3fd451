<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.stoa</groupId>
    <artifactId>stoa</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>stoa-api</artifactId>
  <description>What modes, packs and front ends share, and the contract kit.</description>

  <dependencies>
    <dependency>
      <groupId>com.google.inject</groupId>
      <artifactId>guice</artifactId>
      <version>7.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- The sources and Javadoc that the release archives carry. ./stoa builds without them. -->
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
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <doctitle>Stoa API ${project.version}</doctitle>
              <windowtitle>Stoa API</windowtitle>
              <excludePackageNames>dev.stoa.api.internal:dev.stoa.api.internal.*</excludePackageNames>
              <groups>
                <group>
                  <title>What a mode needs</title>
                  <packages>dev.stoa.api.mode:dev.stoa.api.game:dev.stoa.api.dice:dev.stoa.api.view</packages>
                </group>
                <group>
                  <title>What a mode may use</title>
                  <packages>dev.stoa.api.option:dev.stoa.api.content:dev.stoa.api.value:dev.stoa.api.table:dev.stoa.api.text:dev.stoa.api.contract:dev.stoa.api.mapping</packages>
                </group>
                <group>
                  <title>What only hosts use</title>
                  <packages>dev.stoa.api.host</packages>
                </group>
              </groups>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Fails on any change that would break a mode written or compiled against any release. -->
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
                  <path>${project.basedir}/released/stoa-api-1.2.0.jar</path>
                </file>
              </oldVersion>
              <parameter>
                <excludes>
                  <exclude>@dev.stoa.api.value.Internal</exclude>
                  <exclude>dev.stoa.api.internal</exclude>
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
                      <path>${project.basedir}/released/stoa-api-1.1.0.jar</path>
                    </file>
                  </oldVersion>
                </configuration>
              </execution>
              <execution>
                <id>since-1.0</id>
                <phase>verify</phase>
                <goals>
                  <goal>cmp</goal>
                </goals>
                <configuration>
                  <oldVersion>
                    <file>
                      <path>${project.basedir}/released/stoa-api-1.0.0.jar</path>
                    </file>
                  </oldVersion>
                  <parameter>
                    <excludes>
                      <!-- View is sealed, so nobody's class can lack this method. -->
                      <exclude>dev.stoa.api.view.View#kind()</exclude>
                    </excludes>
                  </parameter>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
