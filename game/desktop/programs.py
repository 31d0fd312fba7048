"""Running one of the system's own programs."""

import subprocess
from collections.abc import Mapping
from pathlib import Path

from ..text import say


def run(*command: str | Path, environment: Mapping[str, str] | None = None) -> None:
    """Raises OSError with the program's own complaint."""
    done = subprocess.run(
        command,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    if done.returncode:
        complaint = done.stderr.strip().partition("\n")[0]
        raise OSError(
            say(
                "desktop-program_failed", program=Path(command[0]).name, complaint=complaint
            ).strip()
        )
