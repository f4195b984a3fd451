Stoa is under the MIT licence, in the file LICENSE. It comes with these libraries, unchanged, in the folder lib.
Each address leads to the library's source. You may replace a library's jar with another version of it.

<#list dependencyMap as dependency>
<#assign library = dependency.getKey()/>
${library.name} ${library.version} (${library.groupId}:${library.artifactId})
  ${dependency.getValue()?join(", ")}, ${library.url}
</#list>

The folder licenses/texts has the text of each licence; the LGPL 3.0 adds to the GPL 3.0, so that is there too. The other
folders in licenses have the notices that the libraries carry, and JLine's licence.
