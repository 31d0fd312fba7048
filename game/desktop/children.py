"""Other programs, started so that they end with the game. Linux and Windows see to that even if
it is killed; macOS has no way to."""

import ctypes
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

_PR_SET_PDEATHSIG = 1
_EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000


def start_child(command: Sequence[str], folder: Path) -> subprocess.Popen[bytes]:
    """All it prints comes on its `stdout`. On Linux it ends with this thread. Raises OSError."""
    options: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "linux":
        options["preexec_fn"] = partial(
            ctypes.CDLL(None).prctl, _PR_SET_PDEATHSIG, int(signal.SIGKILL)
        )
    if sys.platform == "win32":
        options = {"creationflags": subprocess.CREATE_NO_WINDOW}
    pipe = subprocess.PIPE
    child = subprocess.Popen(
        command, cwd=folder, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, **options
    )
    if sys.platform == "win32":
        ctypes.windll.kernel32.AssignProcessToJobObject(_job(), ctypes.c_void_p(child._handle))
    return child


def end_child(child: subprocess.Popen[bytes]) -> None:
    """With any programs that it has started."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
    child.wait()
    if child.stdin:
        child.stdin.close()


if sys.platform == "win32":

    @cache
    def _job() -> ctypes.c_void_p:
        """Windows ends what is in it when the game's handle to it closes."""
        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose flags come after two 64-bit times.
        limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))(0, 0, 0, 0, _KILL_ON_CLOSE)
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        return job
