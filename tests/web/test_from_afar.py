"""The game's own `ssh -R`, to an sshd and a Caddy that stand in for localhost.run.

    home ---- relay ---- far

Each is a network namespace, and the relay routes nothing, so far can't reach home.
"""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from ..net.namespaces import connect, machines, run
from ..net.serving import ROOT, SECONDS

SSHD = shutil.which("sshd", path="/usr/sbin")
NAMES = "localhost.run first.lhr.life second.lhr.life"
SSHD_CONFIG = """
HostKey {folder}/host_key
PidFile none
UsePAM no
PermitRootLogin yes
PermitEmptyPasswords yes
ForceCommand exec sh {folder}/greet
"""
GREET = r"""
echo $PPID > {folder}/session
printf 'Read https://localhost.run/docs/\r\n'
name=$(cat {folder}/name).lhr.life
printf "$name tunneled with tls termination, \033[32mhttps://$name\033[0m\r\n"
exec cat
"""
CADDYFILE = """{
    admin off
    auto_https disable_redirects
    skip_install_trust
    ocsp_stapling off
}
first.lhr.life, second.lhr.life {
    tls internal
    reverse_proxy 127.0.0.1:80
}
"""
WHOLE_RELAY = "mount -t tmpfs none /run; mkdir /run/sshd; mount --bind passwd /etc/passwd"


def wait_for(condition):
    deadline = time.monotonic() + SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.skipif(
    not (SSHD and shutil.which("ssh") and shutil.which("caddy")) or shutil.which("cloudflared"),
    reason="needs sshd, ssh and caddy, and no cloudflared",
)
@pytest.mark.slow
def test_a_distant_browser_and_a_local_one_play_through_a_tunnel_that_is_cut(phones, tmp_path):
    files = {
        "sshd_config": SSHD_CONFIG.format(folder=tmp_path),
        "greet": GREET.format(folder=tmp_path),
        "name": "first",
        "Caddyfile": CADDYFILE,
        "passwd": "nokey::0:0::/:/bin/sh\nsshd:x:65534:65534::/:/bin/false\n",
        "home_hosts": f"127.0.0.1 localhost\n198.51.100.2 {NAMES}\n",
        "far_hosts": f"127.0.0.1 localhost\n203.0.113.2 {NAMES}\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    subprocess.run(
        ["ssh-keygen", "-qt", "ed25519", "-N", "", "-f", tmp_path / "host_key"], check=True
    )
    authority = tmp_path / "caddy/pki/authorities/local/root.crt"
    env = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    env |= {
        "CRAZY_EIGHTS_ADDRESS": "",
        "CRAZY_EIGHTS_TUNNEL": "",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    }
    env |= {"PYTHONPATH": str(ROOT), "SSL_CERT_FILE": str(authority)}
    env |= dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))

    with machines("home", "relay", "far") as (home, relay, far), ExitStack() as running:
        connect(home, relay, "wifi", "198.51.100")
        connect(far, relay, "mobile", "203.0.113")

        def start(machine, mounts, *command):
            """The mounts are the process's own."""
            inside = ["ip", "netns", "exec", machine, "sh", "-ec", f'{mounts}; exec "$@"', "-"]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            process = subprocess.Popen([*inside, *command], cwd=tmp_path, env=env, **pipes)
            running.enter_context(process)
            running.callback(process.kill)
            return process

        def start_player(machine, role):
            player = sys.executable, "-m", "tests.web.far_players", role, tmp_path / role
            return start(machine, f"mount --bind {role}_hosts /etc/hosts", *player)

        start(relay, WHOLE_RELAY, SSHD, "-De", "-f", tmp_path / "sshd_config")
        start(relay, "true", "caddy", "run")
        wait_for(authority.exists)
        host, guest = start_player(home, "home"), start_player(far, "far")

        link, local_link = host.stdout.readline().split()
        assert link.startswith("https://first.lhr.life/t/")
        with pytest.raises(subprocess.CalledProcessError):
            run(f"ip -n {far} route get {urlsplit(local_link).hostname}")
        print(link, file=guest.stdin, flush=True)
        assert guest.stdout.readline() == "seated\n"

        (tmp_path / "name").write_text("second")
        os.kill(int((tmp_path / "session").read_text()), signal.SIGKILL)
        new_link = host.stdout.readline().strip()
        assert new_link == link.replace("first", "second")
        print(new_link, file=guest.stdin, flush=True)
        assert guest.stdout.readline() == host.stdout.readline() != ""

        host.stdin.close()
        assert (host.wait(SECONDS), guest.wait(SECONDS)) == (0, 0)
        wait_for(lambda: not run(f"ip netns pids {home}").stdout)
    assert "localhost.run" in (tmp_path / "home/hosted/known_hosts").read_text()
