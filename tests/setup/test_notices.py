import re
from types import SimpleNamespace

from tools import bundle
from tools.notices import add_notices


def test_a_bundle_gets_the_notices_of_its_libraries_and_fonts(tmp_path):
    add_notices(tmp_path)
    texts = {
        folder.name: "".join(path.read_text(errors="replace") for path in folder.iterdir())
        for folder in (tmp_path / "Licenses").glob("*/")
    }
    for font in ("fontpkg-poppins", "fontpkg-dm-serif-display", "fontpkg-noto-sans"):
        assert "OPEN FONT LICENSE" in texts[font].upper()
    assert "LESSER GENERAL PUBLIC LICENSE" in texts["pygame-ce"]
    assert "Sam Lantinga" in texts["Libraries in pygame-ce"]
    assert {"numpy", "aiohttp", "yarl", "zeroconf", "Python"} <= texts.keys()


def test_each_lgpl_library_is_named_with_its_version_and_source(tmp_path):
    add_notices(tmp_path)
    lines = (tmp_path / "Licenses/Sources.txt").read_text().splitlines()
    assert {"pygame-ce", "zeroconf"} <= {line.split()[0] for line in lines}
    assert all(re.fullmatch(r"\S+ \d[\d.]+: https://\S+", line) for line in lines), lines


def test_a_mac_app_is_signed_and_verified_after_the_last_change_to_it(tmp_path, monkeypatch):
    app, signed = tmp_path / "Crazy Eights.app", []

    def codesign(command, check):
        signed.append((command[1], sorted(app.rglob("*"))))

    monkeypatch.setattr(bundle, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(bundle, "subprocess", SimpleNamespace(run=codesign))
    monkeypatch.setattr(bundle, "require", lambda *files: None)
    monkeypatch.setattr(bundle, "freeze", lambda: app)
    monkeypatch.setattr(bundle, "DIST", tmp_path)
    bundle.main()
    finished = sorted(app.rglob("*"))
    assert finished
    assert signed == [("--force", finished), ("--verify", finished)]
