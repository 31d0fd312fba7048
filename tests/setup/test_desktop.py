import ast
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game import desktop
from game.desktop import freedesktop, identity, macos, programs

from . import ROOT

LINK = "crazyeights://challenge?v=1&seed=123&penalty=14&moves=$(id);'x'%20"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses the XDG folders")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"needs {program}")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    home = tmp_path / "Zoë's 50% $HOME"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    for variable in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(variable, raising=False)
    return home


@pytest.fixture
def echoing_game(tmp_path, monkeypatch):
    """The entry starts a program, at an awkward path, that prints its arguments."""
    program = tmp_path / "a \"b\" 'c' %u `d` \\ 八.py"
    program.write_text("import sys; print(ascii(sys.argv[1:]))")
    monkeypatch.setattr(identity, "start_command", lambda: [sys.executable, str(program), "--"])


def printed_by(*command):
    return ast.literal_eval(subprocess.check_output(command, text=True))


def test_a_checkout_starts_by_main_and_a_bundle_by_itself(monkeypatch):
    assert identity.start_command() == [sys.executable, str(ROOT / "main.py"), "--"]
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert identity.start_command() == [sys.executable, "--"]


def test_a_link_cannot_pose_as_an_option():
    done = subprocess.run([*identity.start_command(), "link", "--version"], capture_output=True)
    assert (done.returncode, done.stdout) == (2, b"")


def test_a_failing_program_gives_its_reason():
    with pytest.raises(OSError, match=r"failed\. Not allowed$"):
        programs.run(sys.executable, "-c", "raise SystemExit('Not allowed')")


@linux_only
class TestLinux:
    def test_removal_leaves_only_what_was_there(self, home):
        theirs = b"# mine\n[Default Applications]\ntext/plain=edit.desktop\n[Added Associations]\n"
        choices = home / ".config/mimeapps.list"
        choices.parent.mkdir()
        choices.write_bytes(theirs)
        assert desktop.supported()
        assert not desktop.installed()

        desktop.install()
        desktop.install()
        assert desktop.installed()
        assert choices.read_bytes().count(b"crazy-eights.desktop") == 1

        assert "no longer" in desktop.uninstall()
        assert "is not in" in desktop.uninstall()
        assert [path for path in home.rglob("*") if path.is_file()] == [choices]
        assert choices.read_bytes() == theirs

    def test_a_failure_is_raised_and_adds_no_entry(self, home):
        (home / ".config").touch()
        with pytest.raises(FileExistsError):
            desktop.install()
        assert not desktop.installed()

    @needs("desktop-file-validate")
    def test_the_entry_is_valid(self):
        desktop.install()
        assert subprocess.check_output(["desktop-file-validate", freedesktop._entry()]) == b""

    @needs("gio")
    def test_the_desktop_hands_over_a_link_unchanged(self, echoing_game):
        desktop.install()
        assert printed_by("gio", "open", LINK) == ["--", LINK]
        assert printed_by("gio", "launch", freedesktop._entry()) == ["--"]


@posix_only
class TestMacOS:
    """With stand-ins for Apple's programs, which would register with the real system."""

    @pytest.fixture(autouse=True)
    def application(self, home, monkeypatch):
        def run(program, *arguments):
            if program == "osacompile":
                contents = Path(arguments[1], "Contents")
                (contents / "Resources").mkdir(parents=True)
                (contents / "Info.plist").write_bytes(plistlib.dumps({}))

        monkeypatch.setattr(macos, "run", run)
        return home / "Applications/Crazy Eights.app"

    def test_it_claims_links_and_goes_again(self, application, echoing_game):
        macos.install()
        description = plistlib.loads((application / "Contents/Info.plist").read_bytes())
        assert description["CFBundleURLTypes"][0]["CFBundleURLSchemes"] == ["crazyeights"]
        assert printed_by("sh", application / "Contents/Resources/start.sh", LINK) == ["--", LINK]
        macos.uninstall()
        assert not application.exists()

    def test_a_real_bundle_of_the_same_name_is_left_alone(self, application):
        (application / "Contents").mkdir(parents=True)
        with pytest.raises(FileExistsError):
            macos.install()
        macos.uninstall()
        assert (application / "Contents").exists()
