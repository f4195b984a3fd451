<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.stoa</groupId>
    <artifactId>stoa</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>stoa-app</artifactId>
  <description>The command line, plugin discovery, running games and simulation.</description>

  <properties>
    <!-- Two threads in one JVM share what it has compiled. A test that changes the process must be @Isolated. -->
    <test.parallel>true</test.parallel>
    <bundle.system>linux</bundle.system>
  </properties>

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
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>${jline.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.jfree</groupId>
      <artifactId>jfreechart</artifactId>
      <version>1.5.6</version>
    </dependency>
    <!-- "stoa check" reads which classes a jar's code names. -->
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.11</version>
    </dependency>
    <!-- The next three are for "stoa serve" alone. The launchers find them in lib/server. -->
    <dependency>
      <groupId>org.apache.sshd</groupId>
      <artifactId>sshd-core</artifactId>
      <version>2.20.1</version>
      <exclusions>
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- Without it SSHD refuses ed25519 keys. -->
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
      <version>1.87</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
      <version>3.0.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.33.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The launcher loads every jar in lib, so those of another version must not stay there. -->
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <id>other-versions</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${project.build.directory}/stoa</directory>
                  <includes>
                    <include>**/stoa-*.jar</include>
                  </includes>
                  <excludes>
                    <exclude>**/stoa-*-${project.version}*.jar</exclude>
                  </excludes>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <configuration>
          <appendAssemblyId>false</appendAssemblyId>
          <attach>false</attach>
        </configuration>
        <executions>
          <execution>
            <id>runtime</id>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <finalName>stoa</finalName>
              <descriptors>
                <descriptor>src/dist/runtime.xml</descriptor>
              </descriptors>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <!-- The launcher compares the sources with the time of this file. -->
          <execution>
            <id>version</id>
            <phase>package</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/stoa</outputDirectory>
              <changeDetection>always</changeDetection>
              <resources>
                <resource>
                  <directory>src/dist</directory>
                  <includes>
                    <include>VERSION</include>
                  </includes>
                  <filtering>true</filtering>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.5.6</version>
        <configuration>
          <argLine>${test.jvm}</argLine>
          <excludedGroups>${test.excluded}</excludedGroups>
          <properties>
            <configurationParameters>${test.settings}</configurationParameters>
          </properties>
          <systemPropertyVariables>
            <stoa.checkout>${project.basedir}/..</stoa.checkout>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Tests that play thousands of games get a JVM of their own, where the optimising compiler pays. -->
    <profile>
      <id>slow</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>default-test</id>
                <configuration>
                  <excludedGroups>slow</excludedGroups>
                </configuration>
              </execution>
              <execution>
                <id>slow</id>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <groups>slow</groups>
                  <!-- The contract of the RPG's scenarios alone takes most of the usual ten minutes. Each test has its own timeout. -->
                  <forkedProcessTimeoutInSeconds>1800</forkedProcessTimeoutInSeconds>
                  <argLine>${test.jvm} -XX:TieredStopAtLevel=4</argLine>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The release archives. ./stoa builds without them. -->
    <profile>
      <id>release</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <properties>
        <license.plugin>2.7.1</license.plugin>
        <!-- JLine's jars lack its licence, so these fill in the standard text. -->
        <copyright.years>2002-2024</copyright.years>
        <copyright.holder>the original author or authors of JLine</copyright.holder>
        <organizationName>JLine project</organizationName>
      </properties>
      <build>
        <plugins>
          <!-- Builds the examples' jars where their own poms would, so that the release has them. Five runs of Maven would take ten times as long. -->
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.2.0</version>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <macrodef name="example">
                      <attribute name="name"/>
                      <sequential>
                        <local name="source"/>
                        <local name="classes"/>
                        <local name="api"/>
                        <property name="source" location="../examples/@{name}"/>
                        <property name="classes" location="${project.build.directory}/examples/@{name}"/>
                        <loadfile property="api" srcFile="${source}/pom.xml">
                          <filterchain>
                            <linecontains><contains value="Stoa-Api-Version"/></linecontains>
                            <replaceregex pattern="[^0-9.]" replace="" flags="g"/>
                            <striplinebreaks/>
                          </filterchain>
                        </loadfile>
                        <delete dir="${classes}"/>
                        <mkdir dir="${classes}"/>
                        <javac srcdir="${source}/src/main/java" destdir="${classes}" classpathref="maven.runtime.classpath"
                               release="17" encoding="UTF-8" debug="true" includeantruntime="false"/>
                        <jar destfile="${source}/target/@{name}.jar">
                          <fileset dir="${classes}"/>
                          <fileset dir="${source}/src/main/resources"/>
                          <manifest>
                            <attribute name="Stoa-Api-Version" value="${api}"/>
                          </manifest>
                        </jar>
                      </sequential>
                    </macrodef>
                    <example name="bulls"/>
                    <example name="diver"/>
                    <example name="hearts"/>
                    <example name="reversi"/>
                    <example name="rpg-extension"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- Lists the bundled libraries. A licence whose text the release lacks fails the build. -->
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>license-maven-plugin</artifactId>
            <version>${license.plugin}</version>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>add-third-party</goal>
                </goals>
                <configuration>
                  <outputDirectory>${project.build.directory}/notices</outputDirectory>
                  <fileTemplate>${project.basedir}/src/dist/notices.ftl</fileTemplate>
                  <force>true</force>
                  <excludedScopes>test</excludedScopes>
                  <excludedGroups>dev\.stoa</excludedGroups>
                  <!-- Lanterna's and JFreeChart's POMs name no version of the LGPL, and differ in one letter. -->
                  <licenseMerges>
                    <licenseMerge>Apache-2.0|Apache 2.0|Apache License, Version 2.0|The Apache License, Version 2.0|The Apache Software License, Version 2.0|The Apache Software License, version 2.0</licenseMerge>
                    <licenseMerge>LGPL-3.0|GNU Lesser General Public License</licenseMerge>
                    <licenseMerge>LGPL-2.1|GNU Lesser General Public Licence</licenseMerge>
                    <licenseMerge>BSD-3-Clause|The BSD License</licenseMerge>
                    <licenseMerge>MIT|MIT License|Bouncy Castle Licence</licenseMerge>
                  </licenseMerges>
                  <includedLicenses>Apache-2.0|MIT|LGPL-2.1|LGPL-3.0|BSD-3-Clause|Public Domain</includedLicenses>
                  <failOnBlacklist>true</failOnBlacklist>
                  <failOnMissing>true</failOnMissing>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- The licence plugin carries the texts, which some of the libraries do not. -->
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.11.0</version>
            <executions>
              <execution>
                <phase>prepare-package</phase>
                <goals>
                  <goal>unpack</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.codehaus.mojo</groupId>
                      <artifactId>license-maven-plugin</artifactId>
                      <version>${license.plugin}</version>
                    </artifactItem>
                  </artifactItems>
                  <includes>META-INF/licenses/*/license.txt*</includes>
                  <outputDirectory>${project.build.directory}/notices</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>release</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <finalName>stoa-${project.version}</finalName>
                  <tarLongFileMode>posix</tarLongFileMode>
                  <descriptors>
                    <descriptor>src/dist/release.xml</descriptor>
                  </descriptors>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Archives for this platform that need no Java. -->
    <profile>
      <id>bundle</id>
      <properties>
        <bundle>${project.build.directory}/bundle</bundle>
        <!-- A mode's jar may use all of Java SE. -->
        <bundle.modules>java.se,jdk.charsets,jdk.crypto.ec,jdk.jdwp.agent,jdk.unsupported,jdk.zipfs</bundle.modules>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <executions>
              <execution>
                <id>bundle</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
                <configuration>
                  <excludeDefaultDirectories>true</excludeDefaultDirectories>
                  <filesets>
                    <fileset>
                      <directory>${bundle}</directory>
                    </fileset>
                  </filesets>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <id>link</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/jlink</executable>
                  <commandlineArgs>--add-modules ${bundle.modules} --strip-java-debug-attributes --no-header-files
                    --no-man-pages --output "${bundle}/runtime"</commandlineArgs>
                </configuration>
              </execution>
              <execution>
                <id>list-classes</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${bundle}/runtime/bin/java</executable>
                  <commandlineArgs>-XX:TieredStopAtLevel=1 -XX:DumpLoadedClassList="${bundle}/classes" -cp "%classpath"
                    dev.stoa.app.ClassArchiveWarmup "${bundle}/home"</commandlineArgs>
                </configuration>
              </execution>
              <!-- JDK 17 ties an archive of jars to their paths, so this one has only the runtime's own classes. -->
              <execution>
                <id>archive-classes</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${bundle}/runtime/bin/java</executable>
                  <commandlineArgs>-Xshare:dump -Xlog:disable -XX:SharedClassListFile="${bundle}/classes"</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <executions>
              <execution>
                <id>bundle</id>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
                <configuration>
                  <finalName>stoa-${project.version}-${bundle.system}-${os.arch}</finalName>
                  <outputDirectory>${bundle}</outputDirectory>
                  <tarLongFileMode>posix</tarLongFileMode>
                  <descriptors>
                    <descriptor>src/dist/bundle.xml</descriptor>
                  </descriptors>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <bundle.system>windows</bundle.system>
      </properties>
    </profile>
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <bundle.system>macos</bundle.system>
      </properties>
    </profile>

    <!-- JMH benchmarks; docs/performance.md has the command. -->
    <profile>
      <id>bench</id>
      <properties>
        <bench>.*</bench>
      </properties>
      <dependencies>
        <dependency>
          <groupId>org.openjdk.jmh</groupId>
          <artifactId>jmh-core</artifactId>
          <version>1.37</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.openjdk.jmh</groupId>
          <artifactId>jmh-generator-annprocess</artifactId>
          <version>1.37</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>bench</id>
                <phase>test-compile</phase>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <proc>full</proc>
                  <compileSourceRoots>${project.basedir}/src/bench/java</compileSourceRoots>
                  <outputDirectory>${project.build.directory}/bench-classes</outputDirectory>
                  <generatedTestSourcesDirectory>${project.build.directory}/bench-sources</generatedTestSourcesDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <id>bench</id>
                <phase>test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>-cp "${project.build.directory}/bench-classes${path.separator}%classpath" org.openjdk.jmh.Main ${bench}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- mvn -Pfuzz -pl app -am test -DskipTests -Dfuzz=Pack; CONTRIBUTING.md lists the targets. -->
    <profile>
      <id>fuzz</id>
      <properties>
        <fuzz>Pack</fuzz>
        <fuzz.seconds>120</fuzz.seconds>
        <fuzz.findings>1</fuzz.findings>
        <fuzz.skip>false</fuzz.skip>
        <fuzz.folder>${project.build.directory}/fuzz/${fuzz}</fuzz.folder>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>fuzz</id>
                <phase>test-compile</phase>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>${project.basedir}/src/fuzz/java</compileSourceRoots>
                  <outputDirectory>${project.build.directory}/fuzz-classes</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <id>fuzz</id>
                <phase>test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <skip>${fuzz.skip}</skip>
                  <!-- The corpus, and each input that fails, stay here. -->
                  <workingDirectory>${fuzz.folder}</workingDirectory>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>-Xmx1g -XX:+UseSerialGC -Dguice_bytecode_gen_option=DISABLED
                    -cp "${project.build.directory}/fuzz-classes${path.separator}%classpath"
                    com.code_intelligence.jazzer.Jazzer --target_class=dev.stoa.app.fuzz.${fuzz}Fuzzer
                    --instrumentation_includes=dev.stoa.** --keep_going=${fuzz.findings}
                    -max_total_time=${fuzz.seconds} -timeout=20 -verbosity=0 -print_final_stats=1 corpus</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
