@echo off
rem Double-click to play. After a failure this window stays open, to show the message.
setlocal
title Crazy Eights

rem Finding "python" proves nothing: Windows ships one that only advertises the Store.
set "PYTHON=py -3"
%PYTHON% -c "" >nul 2>&1
if %errorlevel% neq 0 set "PYTHON=python"
%PYTHON% -c "" >nul 2>&1
if %errorlevel% neq 0 (
    echo Crazy Eights needs Python 3.15 or newer. Get it from https://www.python.org/downloads/
    pause
    exit /b 1
)

%PYTHON% "%~dp0..\main.py" %*
if %errorlevel% equ 0 exit /b 0
pause
exit /b 1
