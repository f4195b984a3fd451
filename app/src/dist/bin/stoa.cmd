@echo off
rem Starts Stoa on Windows. JAVA_HOME chooses the Java, and STOA_OPTS adds flags for it, such as -Xmx2g.
rem A path may hold a bracket, so none stands in a block. What could eat redirected input reads from nul.
setlocal DisableDelayedExpansion
for %%R in ("%~dp0..") do set "ROOT=%%~fR"

set "JAVA="
for %%J in (java.exe) do set "JAVA=%%~$PATH:J"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%ROOT%\runtime\bin\java.exe" set "JAVA=%ROOT%\runtime\bin\java.exe"
if not defined JAVA goto :noJava
if not exist "%JAVA%" goto :noJava

rem A JDK's release file tells its version without starting it.
set "VERSION="
for %%J in ("%JAVA%\..\..\release") do set "RELEASE=%%~fJ"
if exist "%RELEASE%" call :readRelease 2>nul
if not defined VERSION for /f "tokens=2" %%V in ('call "%JAVA%" --full-version 2^>nul ^<nul') do set "VERSION=%%V"
if not defined VERSION goto :noJava
for /f "delims=.+-" %%M in ("%VERSION%") do set "MAJOR=%%M"
if %MAJOR% LSS 17 goto :noJava
if "%~1"=="--check-java" exit /b 0

set FLAGS="@%ROOT%\conf\common.options" "-Dstoa.root=%ROOT%" "-Dlibrary.jline.path=%ROOT%\lib\native\org\jline\nativ"
if not "%~1"=="simulate" if not "%~1"=="tournament" if not "%~1"=="check" set FLAGS=%FLAGS% "@%ROOT%\conf\play.options"
if %MAJOR% GEQ 24 set FLAGS=%FLAGS% --enable-native-access=ALL-UNNAMED

rem Java refuses a second collector, so where the user gives flags, it is asked.
set "COLLECTOR=-XX:+UseSerialGC"
if "%~1"=="serve" set "COLLECTOR=-XX:+UseParallelGC"
set "ASK="
for %%V in (STOA_OPTS JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS) do if defined %%V set "ASK=yes"
if defined ASK "%JAVA%" -XX:+IgnoreUnrecognizedVMOptions %COLLECTOR% %STOA_OPTS% --dry-run -cp "%ROOT%\lib\*" dev.stoa.app.Main >nul 2>&1 <nul
if defined ASK if errorlevel 1 set "COLLECTOR="
set FLAGS=%FLAGS% %COLLECTOR% -cp "%ROOT%\lib\*"

rem An archive of the loaded classes halves the start-up. The class StoaHome finds the data folder in the same way.
set "CACHE=%APPDATA%\Stoa\cache"
if defined STOA_HOME set "CACHE=%STOA_HOME%\cache"
if defined STOA_CACHE set "CACHE=%STOA_CACHE%"
set "ARCHIVE=%CACHE%\java-%VERSION%.jsa"
if "%~1"=="--archive-classes" goto :archiveClasses
call :checkArchive
if not defined TRIED if defined STOA_CACHE call :archiveClasses 2>nul
if not defined TRIED if defined STOA_CACHE call :checkArchive

rem A player does not wait for it, and a script is left with no stray process. Only timeout knows where input comes from.
set "PLAYER="
if not defined TRIED if not defined STOA_CACHE timeout /t 0 >nul 2>&1 && set "PLAYER=yes"
if defined PLAYER start "" /b /low cmd /d /c call "%~f0" --archive-classes >nul 2>&1 <nul
if defined TRIED if exist "%ARCHIVE%" set FLAGS=%FLAGS% "-XX:SharedArchiveFile=%ARCHIVE%"

rem The last class path counts. Only the server needs the jars of SSH.
if "%~1"=="serve" set FLAGS=%FLAGS% "@%ROOT%\conf\serve.options" -cp "%ROOT%\lib\*;%ROOT%\lib\server\*"

"%JAVA%" %FLAGS% %STOA_OPTS% dev.stoa.app.Main %*
exit /b %ERRORLEVEL%

:noJava
echo stoa: Stoa needs Java 17 or later; install it, or set JAVA_HOME. 1>&2
exit /b 1

:readRelease
for /f "usebackq tokens=1,2 delims==" %%A in ("%RELEASE%") do if "%%A"=="JAVA_VERSION" set "VERSION=%%~B"
exit /b

rem A note gives the jars that the archive was made for, and its size; a damaged archive can crash the JVM.
rem It is the name of a folder, since a file's text would depend on the console's code page.
:checkArchive
for %%V in ("%ROOT%\VERSION") do for %%A in ("%ARCHIVE%") do set "NOTE=%ROOT% %%~tV %%~zA bytes"
set "NOTE=%NOTE::=%"
set "NOTE=%NOTE:\=-%"
set "NOTE=%ARCHIVE%.made\%NOTE:/=-%"
set "TRIED="
if exist "%NOTE%" set "TRIED=yes"
exit /b

rem Only one launcher at a time can write to the lock file, and the others leave the work to that one.
:archiveClasses
mkdir "%CACHE%" >nul 2>&1
call :makeArchive >"%ARCHIVE%.lock"
exit /b

rem The note is written even after a failure, so that a Java that cannot archive is asked only once.
:makeArchive
call :checkArchive
if defined TRIED exit /b
set "SCRATCH=%CACHE%\scratch.%RANDOM%"
mkdir "%SCRATCH%" >nul 2>&1
if not exist "%SCRATCH%" exit /b
if exist "%ARCHIVE%" del /f /q "%ARCHIVE%" >nul 2>&1
"%JAVA%" %FLAGS% "-XX:ErrorFile=%SCRATCH%\crash" -XX:TieredStopAtLevel=1 "-XX:DumpLoadedClassList=%SCRATCH%\classes" dev.stoa.app.ClassArchiveWarmup "%SCRATCH%" >nul 2>&1 <nul
if not errorlevel 1 "%JAVA%" %FLAGS% "-XX:ErrorFile=%SCRATCH%\crash" -Xshare:dump "-XX:SharedClassListFile=%SCRATCH%\classes" "-XX:SharedArchiveFile=%SCRATCH%\archive" >nul 2>&1 <nul
if not errorlevel 1 move /y "%SCRATCH%\archive" "%ARCHIVE%" >nul 2>&1
if exist "%ARCHIVE%.made" rmdir /s /q "%ARCHIVE%.made" >nul 2>&1
call :checkArchive
mkdir "%NOTE%" >nul 2>&1
rmdir /s /q "%SCRATCH%" >nul 2>&1
exit /b
