@echo off
rem Double-click to play. After a failure this window stays open, to show the message.
setlocal
title Crazy Eights

rem Finding "python" proves nothing: Windows ships one that only advertises the Store.
set "PYTHON="
py -3 -c "" >nul 2>&1 && set "PYTHON=py -3"
if not defined PYTHON python -c "" >nul 2>&1 && set "PYTHON=python"
if not defined PYTHON (
    echo Crazy Eights needs Python 3.11 or newer. Get it from https://www.python.org/downloads/
    pause
    exit /b 1
)

%PYTHON% "%~dp0..\main.py" %* && exit /b 0
pause
exit /b 1
