import os
import subprocess
import sys

import pytest

from game import __version__


def files_in(folder, pattern="*"):
    return {path.relative_to(folder) for path in folder.rglob(pattern) if path.is_file()}


@pytest.mark.slow
def test_the_package_is_whole_and_runs_under_its_installed_name(copy_of, tmp_path):
    source = copy_of("game", "assets", "pyproject.toml", "requirements.txt")
    site = tmp_path / "site"
    # The step of a wheel's build that chooses its files, and needs no download.
    build = ["-c", "import setuptools; setuptools.setup()", "build_py", "--build-lib", site]
    subprocess.run([sys.executable, *build], cwd=source, check=True)

    assets = {"assets" / path for path in files_in(source / "assets")}
    assert files_in(site / "crazy_eights") == files_in(source / "game") | assets
    assert [path.name for path in site.iterdir()] == ["crazy_eights"]

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site)}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    assert __version__ in python("-m", "crazy_eights", "--version")
    report = python(
        "-c",
        "import crazy_eights.ui.app.launch, crazy_eights.desktop.identity as identity;"
        "print(identity.ICON.exists(), *identity.start_command()[1:])",
    )
    assert report.splitlines()[-1] == "True -P -m crazy_eights --"
