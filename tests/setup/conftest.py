import shutil

import pytest

from . import ROOT


@pytest.fixture
def copy_of(tmp_path):
    """Copies parts of the checkout to a folder with an awkward name, and returns the folder."""

    def copy(*names):
        folder = tmp_path / "Jeux d'été 100% $HOME & 八"
        folder.mkdir()
        for name in names:
            if (ROOT / name).is_dir():
                ignore = shutil.ignore_patterns("__pycache__")
                shutil.copytree(ROOT / name, folder / name, ignore=ignore)
            else:
                shutil.copy(ROOT / name, folder / name)
        return folder

    return copy
