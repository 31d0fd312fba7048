"""A link as a QR code."""

from functools import lru_cache

lazy import segno


@lru_cache(maxsize=16)
def qr_rows(link: str) -> list[str]:
    """Rows of 0 for light and 1 for dark, with no margin."""
    # A fixed mask saves trying all eight, which would hold up every other table on a server.
    code = segno.make_qr(link, error="m", mask=2)
    return ["".join(map(str, row)) for row in code.matrix]
