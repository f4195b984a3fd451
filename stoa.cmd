@echo off
rem Runs Stoa from a checkout on Windows: builds it if the sources are newer than the build, then hands over to the
rem launcher that a release ships.
setlocal DisableDelayedExpansion
for %%R in ("%~dp0.") do set "CHECKOUT=%%~fR"
set "BUILT=%CHECKOUT%\app\target\stoa"
set "STOA_CACHE=%CHECKOUT%\app\target\cache"
call "%CHECKOUT%\app\src\dist\bin\stoa.cmd" --check-java
if errorlevel 1 exit /b 1

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
"%JAVA%" -cp "%BUILT%\lib\*" dev.stoa.app.StaleBuildCheck "%CHECKOUT%\." >nul 2>&1 <nul
if not errorlevel 1 goto :run

set "MAVEN="
for %%M in (mvn.cmd) do set "MAVEN=%%~$PATH:M"
if not defined MAVEN goto :noMaven
echo Building Stoa; the first time takes a minute... 1>&2
rem Maven would leave the copy of a deleted resource behind.
for /d %%M in ("%CHECKOUT%\*") do if exist "%%~M\target\classes" rmdir /s /q "%%~M\target\classes"
for %%D in ("%BUILT%" "%STOA_CACHE%") do if exist "%%~D" rmdir /s /q "%%~D"
call "%MAVEN%" -B -q -Dquick -f "%CHECKOUT%\pom.xml" package 1>&2 <nul
if errorlevel 1 goto :failed

:run
rem Without call, which would read the arguments a second time, this does not come back.
"%BUILT%\bin\stoa.cmd" %*

:noMaven
echo stoa: Building from a checkout needs Maven; install it so that 'mvn' is on the PATH. 1>&2
exit /b 1

:failed
echo stoa: The build failed; its output is above. 1>&2
exit /b 1
