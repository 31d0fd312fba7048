"""One running program for a folder. A later start hands its request to the first, as a file."""

import os
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from .disk import write_atomically

_PATIENCE_SECONDS = 10


class SingleCopy:
    def __init__(self, folder: Path) -> None:
        self._lock = FileLock(folder / "running.lock", blocking=False)
        self._inbox = folder / "inbox"

    def claim(self) -> bool:
        """Whether this copy may run. The claim ends with the process, however that dies."""
        try:
            self._inbox.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except OSError as error:
            return not isinstance(error, Timeout)  # where nothing can be saved, nothing can be lost
        return True

    def release(self) -> None:
        self._lock.release()

    def hand_over(self, request: bytes) -> bool:
        """False if the other copy closed instead, and this one has the claim. Raises OSError."""
        path = self._inbox / f"{os.getpid()}.request"
        write_atomically(path, request)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        try:
            while path.exists():
                if self.claim():
                    return False
                if time.monotonic() > deadline:
                    raise TimeoutError
                time.sleep(0.05)
        finally:
            path.unlink(missing_ok=True)
        return True

    def take_request(self) -> bytes | None:
        with suppress(OSError):
            for path in self._inbox.iterdir():
                if path.suffix == ".request":
                    request = path.read_bytes()
                    path.unlink()
                    return request
        return None
