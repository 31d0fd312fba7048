"""`--serve` behind Caddy, as docs/server.md has it, on loopback with its own certificate."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pytest

from .serving import ROOT, SECONDS, serving

_MISSING = [program for program in ("caddy", "openssl") if not shutil.which(program)]
needs_caddy = pytest.mark.skipif(bool(_MISSING), reason=f"needs {' and '.join(_MISSING)}")

# So that it asks no authority for anything, and opens no port but its own.
_OFFLINE = """{
    admin off
    auto_https off
    ocsp_stapling off
    servers {
        protocols h1 h2
    }
}
"""


class Proxy(NamedTuple):
    url: str
    certificate: Path
    """Its own authority: a client that checks certificates must be told to trust it."""


@contextmanager
def served_through_a_proxy(folder):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    url = f"https://localhost:{port}"
    with serving(folder / "served", "--public-url", url) as (_, server):
        certificate, key = _make_certificate(folder)
        site = _recipe().replace("cards.example.org", url)
        site = site.replace("127.0.0.1:8808", server.removeprefix("http://"))
        site = site.replace("{\n", f'{{\nbind 127.0.0.1\ntls "{certificate}" "{key}"\n', 1)
        (folder / "Caddyfile").write_text(_OFFLINE + site)
        with _caddy(folder):
            yield Proxy(url, certificate)


def _recipe():
    return re.search(r"```caddyfile\n(.*?)```", (ROOT / "docs/server.md").read_text("utf-8"), re.S)[
        1
    ]


def _make_certificate(folder):
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    request = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 "
        "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
    )
    command = [*request.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    return certificate, key


@contextmanager
def _caddy(folder):
    env = os.environ | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    log, deadline = folder / "caddy.txt", time.monotonic() + SECONDS
    with (
        log.open("w") as errors,
        subprocess.Popen(["caddy", "run"], cwd=folder, env=env, stderr=errors) as caddy,
    ):
        try:
            while "serving initial configuration" not in log.read_text():
                assert caddy.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.05)
            yield
        finally:
            caddy.kill()
