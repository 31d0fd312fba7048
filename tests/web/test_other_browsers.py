"""Firefox and WebKit, which Playwright can't drive as Debian builds them. So a script plays."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ..net.namespaces import machines
from ..net.serving import ROOT

WEBKIT = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
BROWSERS = {"firefox": shutil.which("firefox-esr"), "webkit": WEBKIT}


@pytest.mark.parametrize("name", BROWSERS)
@pytest.mark.slow
def test_the_page_plays_a_match(tmp_path, name):
    if not (BROWSERS[name] and shutil.which("xvfb-run")):
        pytest.skip(f"needs {name} and xvfb-run")
    arguments = ["--profile", str(tmp_path)] if name == "firefox" else []
    # In a namespace with only loopback, where a browser's own traffic goes nowhere.
    with machines(name) as (machine,):
        player = (
            sys.executable,
            "-m",
            "tests.web.scripted_player",
            tmp_path,
            BROWSERS[name],
            *arguments,
        )
        inside = ["ip", "netns", "exec", machine, "xvfb-run", "-a", *player]
        played = subprocess.run(inside, cwd=ROOT, capture_output=True, text=True, timeout=180)
    assert played.stdout.splitlines()[-1:] == ["Match over"], played
