@echo off
rem Starts Stoa on Windows. JAVA_HOME chooses the Java, and STOA_OPTS adds flags for it, such as -Xmx2g.
setlocal
for %%R in ("%~dp0..") do set "ROOT=%%~fR"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"

rem Java refuses a second collector, and Stoa's classes do not load on a Java that is missing or too old.
set "COLLECTOR=-XX:+UseSerialGC"
"%JAVA%" %COLLECTOR% %STOA_OPTS% --dry-run -cp "%ROOT%\lib\*" dev.stoa.app.Main >nul 2>&1
if errorlevel 1 (
  set "COLLECTOR="
  "%JAVA%" --dry-run -cp "%ROOT%\lib\*" dev.stoa.app.Main >nul 2>&1
)
if errorlevel 1 (
  echo stoa: Stoa needs Java 17 or later; install it, or set JAVA_HOME. 1>&2
  exit /b 1
)

rem Stoa writes UTF-8, so the console reads that until Stoa ends.
for /f "tokens=2 delims=:." %%P in ('chcp') do set "PAGE=%%P"
chcp 65001 >nul <nul
"%JAVA%" %COLLECTOR% -XX:+IgnoreUnrecognizedVMOptions -XX:MaxNewSize=20m -XX:-UseFPUForSpilling -XX:-UsePerfData %STOA_OPTS% "-Dstoa.root=%ROOT%" -cp "%ROOT%\lib\*" dev.stoa.app.Main %*
set "STATUS=%ERRORLEVEL%"
chcp %PAGE% >nul <nul
exit /b %STATUS%
