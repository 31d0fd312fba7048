"""A picture as the bytes of a file, small enough to send to a phone."""

import io
import struct
import zlib

import pygame

# 32 levels a channel look the same in flat art, and pack into half the bytes.
_ROUNDED = bytes(round(round(level * 31 / 255) * 255 / 31) for level in range(256))


def as_png(surface: pygame.Surface) -> bytes:
    """Written here because pygame's writer filters each row, which suits only photographs."""
    pixels, row = pygame.image.tobytes(surface, "RGBA").translate(_ROUNDED), 4 * surface.width
    rows = b"".join(b"\0" + pixels[start : start + row] for start in range(0, len(pixels), row))
    header = struct.pack(">2I5B", *surface.size, 8, 6, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )


def as_jpeg(surface: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(surface, file, "jpg")
    return file.getvalue()
