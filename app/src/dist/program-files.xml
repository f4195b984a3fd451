<?xml version="1.0" encoding="UTF-8"?>
<!-- The launchers, their flags and the jars. -->
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0">
  <fileSets>
    <fileSet>
      <directory>src/dist/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>src/dist/conf</directory>
      <outputDirectory>conf</outputDirectory>
    </fileSet>
    <!-- "stoa new extension" needs it in a checkout too. -->
    <fileSet>
      <directory>${project.basedir}/../engine-rpg/target</directory>
      <outputDirectory>sdk</outputDirectory>
      <includes>
        <include>*-${project.version}-spi*.jar</include>
      </includes>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <scope>runtime</scope>
      <excludes>
        <exclude>org.apache.sshd:*</exclude>
        <exclude>org.bouncycastle:*</exclude>
        <exclude>org.slf4j:*</exclude>
      </excludes>
    </dependencySet>
    <!-- Only "stoa serve" has these on its class path, since even an unused jar slows the start. -->
    <dependencySet>
      <outputDirectory>lib/server</outputDirectory>
      <scope>runtime</scope>
      <includes>
        <include>org.apache.sshd:*</include>
        <include>org.bouncycastle:*</include>
        <include>org.slf4j:*</include>
      </includes>
    </dependencySet>
    <!-- Otherwise JLine would copy its native library to the temporary folder at every start. On macOS it must,
         since a library that was unpacked from a browser's download is quarantined. -->
    <dependencySet>
      <outputDirectory>lib/native</outputDirectory>
      <includes>
        <include>org.jline:jline-native</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>org/jline/nativ/*/*/*</include>
        </includes>
        <excludes>
          <exclude>org/jline/nativ/Mac/**</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</component>
