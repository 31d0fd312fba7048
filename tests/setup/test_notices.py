from tools.notices import add_notices


def test_a_bundle_gets_the_notices_of_its_libraries_and_fonts(tmp_path):
    add_notices(tmp_path)
    texts = {
        folder.name: "".join(path.read_text(errors="replace") for path in folder.iterdir())
        for folder in (tmp_path / "Licenses").iterdir()
    }
    for font in ("fontpkg-poppins", "fontpkg-dm-serif-display", "fontpkg-noto-sans"):
        assert "OPEN FONT LICENSE" in texts[font].upper()
    assert "LESSER GENERAL PUBLIC LICENSE" in texts["pygame-ce"]
    assert "Sam Lantinga" in texts["Libraries in pygame-ce"]
    assert {"numpy", "aiohttp", "yarl", "zeroconf", "Python"} <= texts.keys()
