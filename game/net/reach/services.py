"""The programs that can open a tunnel, how each says where it leads, and how one stands."""

import os
import re
import shlex
import shutil
from pathlib import PurePath
from typing import Literal, NamedTuple

from .addresses import chosen_address

TUNNEL_VARIABLE = "CRAZY_EIGHTS_TUNNEL"

_COLOR_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_SSH_OPTIONS = (
    "BatchMode=yes",
    "PubkeyAuthentication=no",
    "IdentityAgent=none",
    "IdentitiesOnly=yes",
    f"IdentityFile={os.devnull}",
    "StrictHostKeyChecking=accept-new",
    "UserKnownHostsFile=known_hosts",  # in the folder that it is started in
    f"GlobalKnownHostsFile={os.devnull}",
    "ExitOnForwardFailure=yes",
    "ServerAliveInterval=10",
)


class TunnelState(NamedTuple):
    stage: Literal["closed", "opening", "checking", "open", "reopening", "failed"]
    address: str = ""
    """Only while it is open."""
    reason: str = ""
    """Why it failed, and what to try."""


class Service(NamedTuple):
    name: str
    command: tuple[str, ...]
    """With `{port}` for the port that the tunnel ends at."""
    announcement: str
    """A pattern whose group is the public address."""
    renames: bool = False
    """Whether a later announcement takes the first one's place."""
    head_start: float = 0
    """Seconds to leave a new name, since a resolver that is asked too soon remembers the no."""

    def command_for(self, port: int) -> list[str]:
        return [word.replace("{port}", str(port)) for word in self.command]

    def address_in(self, line: str) -> str | None:
        found = re.search(self.announcement, _COLOR_CODES.sub("", line), re.ASCII)
        return found[1].lower() if found else None


CLOUDFLARE = Service(
    "Cloudflare",
    ("cloudflared", "tunnel", "--no-autoupdate", "--url", "http://127.0.0.1:{port}"),
    r"(https://(?!api\.)[\w-]+\.trycloudflare\.com)",
    head_start=4,
)
LOCALHOST_RUN = Service(
    "localhost.run",
    (
        *("ssh", "-F", os.devnull, "-T"),
        *(f"-o{option}" for option in _SSH_OPTIONS),
        *("-R", "80:127.0.0.1:{port}", "nokey@localhost.run"),
    ),
    r"tunneled with tls termination, (https://[\w.-]*\w)",
    renames=True,
)


def tunnel_service() -> Service | None:
    """None if the game must keep to one address. Raises ValueError for a bad command."""
    if custom := os.environ.get(TUNNEL_VARIABLE, "").strip():
        # Backslashes are kept, for Windows' paths.
        words = tuple(shlex.split(custom.replace("\\", "\\\\") if os.name == "nt" else custom))
        return Service(PurePath(words[0]).name, words, r"(https://[\w.-]*\w(?::\d+)?)")
    if chosen_address():
        return None
    return CLOUDFLARE if shutil.which("cloudflared") else LOCALHOST_RUN
