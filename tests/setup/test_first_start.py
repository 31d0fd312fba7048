"""The real main.py, venv and pip, with a stand-in game whose dependency is a local wheel."""

import ast
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tools.bootstrap import installer

from . import ROOT

pytestmark = pytest.mark.slow

GAME = """
import sys, felt
def main():
    print(ascii((felt.VERSION, sys.argv[1:])))
    return 3
"""


def add_wheel(folder, version):
    record = f"felt-{version}.dist-info"
    with zipfile.ZipFile(folder / f"felt-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("felt.py", f"VERSION = {version}")
        wheel.writestr(
            f"{record}/METADATA", f"Metadata-Version: 2.1\nName: felt\nVersion: {version}"
        )
        wheel.writestr(f"{record}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{record}/RECORD", "felt.py,,")


@pytest.fixture
def checkout(copy_of, tmp_path, monkeypatch):
    folder = copy_of("main.py", "tools")
    (folder / "game").mkdir()
    (folder / "game/__init__.py").touch()
    (folder / "game/cli.py").write_text(GAME)
    (folder / "requirements.txt").write_text("felt==1")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.chdir(tmp_path)
    return folder


def start(checkout, *arguments, prelude=None):
    main = str(checkout / "main.py")
    run_main = f"import runpy; runpy.run_path({main!r}, run_name='__main__')"
    script = ["-c", f"import sys; sys.path[0] = {str(checkout)!r}; {prelude}; {run_main}"]
    command = [sys.executable, *(script if prelude else [main]), *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)


def assert_one_message(done, words):
    assert done.returncode == 1
    (message,) = done.stderr.splitlines()
    assert words in message


def test_the_life_of_a_venv(checkout, tmp_path):
    """One story, since making a venv takes seconds."""
    assert_one_message(start(checkout), "install.log")

    add_wheel(tmp_path, 1)
    first = start(checkout, "--seed", 'a "b" é')
    assert "installing" in first.stdout
    assert ast.literal_eval(first.stdout.splitlines()[-1]) == (1, ["--seed", 'a "b" é'])
    assert first.returncode == 3

    assert start(checkout).stdout == "(1, [])\n"

    add_wheel(tmp_path, 2)
    (checkout / "requirements.txt").write_text("felt==2")
    assert start(checkout).stdout.endswith("(2, [])\n")

    # As a power cut leaves it: the package's record is unpacked, and its code is not.
    (record,) = (checkout / ".venv").rglob("felt-2.dist-info")
    for lost in (record / "INSTALLER", record / "RECORD", record.with_name("felt.py")):
        lost.unlink()
    shutil.rmtree(checkout / ".venv/receipts")
    assert start(checkout).stdout.endswith("(2, [])\n")

    # As a virus scanner leaves it: the code is gone, and the record is whole.
    record.with_name("felt.py").unlink()
    assert start(checkout).stdout.endswith("(2, [])\n")
    assert start(checkout).stdout == "(2, [])\n"

    (checkout / ".venv/pyvenv.cfg").unlink()
    assert start(checkout).stdout.endswith("(2, [])\n")
    assert (checkout / ".venv/pyvenv.cfg").exists()


def test_a_ready_environment_is_used_as_it_is(checkout):
    (checkout / "requirements.txt").write_text("pytest>=1")
    (checkout / "felt.py").write_text("VERSION = 0")
    assert start(checkout).stdout == "(0, [])\n"
    assert not (checkout / ".venv").exists()


def test_the_check_imports_nothing_but_itself():
    code = "import os, sys; old = set(sys.modules); import main; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-S", "-c", code], cwd=ROOT, text=True)
    assert {name.partition(".")[0] for name in loaded.split()} == {"main", "tools"}


def test_too_old_a_python(checkout):
    assert_one_message(start(checkout, prelude="sys.version_info = (3, 14, 8)"), "3.15 or newer")


def test_a_32_bit_python(checkout):
    assert_one_message(start(checkout, prelude="sys.maxsize = 2**31 - 1"), "64-bit Python")


def test_no_venv_module(checkout):
    assert_one_message(start(checkout, prelude="sys.modules['ensurepip'] = None"), "venv module")


@pytest.mark.parametrize("name", ["main.py", "tests/__main__.py", "tools/bootstrap/__init__.py"])
def test_an_old_python_can_read_as_far_as_the_message(name):
    source = (ROOT / name).read_text(encoding="ascii")
    nodes = ast.walk(ast.parse(source))
    too_new = (ast.FunctionDef, ast.AnnAssign, ast.JoinedStr, ast.NamedExpr, ast.Starred)
    assert not [node for node in nodes if isinstance(node, too_new)]


def test_no_network(tmp_path, monkeypatch):
    def offline_pip(command, stdout=None, **_):
        if "install" in command:
            os.write(stdout.fileno(), b"Retrying after connection broken by 'NewConnectionError'")
        return subprocess.CompletedProcess(command, int("install" in command))

    monkeypatch.setattr(subprocess, "run", offline_pip)
    with pytest.raises(installer.SetupFailed, match="Connect to the internet"):
        installer.install(tmp_path, tmp_path / "python", [ROOT / "requirements.txt"])
