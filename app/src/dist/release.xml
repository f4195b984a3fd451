<?xml version="1.0" encoding="UTF-8"?>
<!-- What a user downloads. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>release</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <componentDescriptors>
    <componentDescriptor>program-files.xml</componentDescriptor>
    <componentDescriptor>release-files.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
