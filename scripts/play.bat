@echo off
rem Starts Card Table by double-click on Windows. After a failure the window stays open to be read.
setlocal
title Card Table
set "new_enough=import sys; sys.exit(sys.version_info < (3, 11))"

set "python=py -3"
call %python% -c "%new_enough%" >nul 2>&1
if "%errorlevel%"=="0" goto play
set "python=python"
call %python% -c "%new_enough%" >nul 2>&1
if "%errorlevel%"=="0" goto play
echo Card Table needs Python 3.11 or newer: get it from https://www.python.org/downloads/.
pause
exit /b 1

:play
%python% "%~dp0play.py" %*
set "status=%errorlevel%"
if not "%status%"=="0" pause
exit /b %status%
