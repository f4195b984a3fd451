<?xml version="1.0" encoding="UTF-8"?>
<!-- What it takes to run. A checkout runs this from app/target/stoa. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>runtime</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <componentDescriptors>
    <componentDescriptor>program-files.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
