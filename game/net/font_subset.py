"""Cuts a TrueType font down to its Latin letters. Three quarters of Poppins is Devanagari."""

import struct
from collections.abc import Iterator
from itertools import accumulate, pairwise

# The style sheet's `unicode-range` names the same two, so a browser asks for no other letter.
_KEPT = (range(0x250), range(0x2000, 0x2300))
# The tables for substituting and placing glyphs go too, as they name glyphs that are emptied.
_TABLES = (b"OS/2", b"cmap", b"glyf", b"head", b"hhea", b"hmtx", b"loca", b"maxp", b"name", b"post")

_WIDE_OFFSETS, _MORE_PARTS = 0x01, 0x20
_SCALE_BYTES = {0x08: 2, 0x40: 4, 0x80: 8}


def latin_only(font: bytes) -> bytes:
    """For an unhinted font with short offsets. Other glyphs stay, but empty, so no number moves."""
    entries = (struct.unpack_from(">4s4xII", font, 12 + 16 * n) for n in range(_word(font, 4)))
    tables = {tag: font[start : start + size] for tag, start, size in entries if tag in _TABLES}
    if _word(tables[b"head"], 50):
        return font
    starts = [2 * half for (half,) in struct.iter_unpack(">H", tables[b"loca"])]
    glyphs = [tables[b"glyf"][start:end] for start, end in pairwise(starts)]

    wanted = [0, *_latin_glyphs(tables[b"cmap"])]
    for number in wanted:  # which grows as it goes
        wanted.extend(_parts(glyphs[number]))
    kept = set(wanted)
    glyphs = [glyph if number in kept else b"" for number, glyph in enumerate(glyphs)]

    halves = accumulate((len(glyph) // 2 for glyph in glyphs), initial=0)
    tables[b"loca"] = struct.pack(f">{len(starts)}H", *halves)
    tables[b"glyf"] = b"".join(glyphs)
    tables[b"post"] = b"\0\3\0\0" + tables[b"post"][4:32]  # version 3 has no names for glyphs
    return _assembled(tables)


def _word(data: bytes, at: int) -> int:
    return int.from_bytes(data[at : at + 2])


def _latin_glyphs(cmap: bytes) -> Iterator[int]:
    starts = (int.from_bytes(cmap[8 + 8 * n : 12 + 8 * n]) for n in range(_word(cmap, 2)))
    table = next(cmap[start:] for start in starts if _word(cmap, start) == 4)
    column = _word(table, 6)
    for at in range(16, 16 + column, 2):
        last, first = _word(table, at - 2), _word(table, at + column)
        shift, jump = _word(table, at + 2 * column), _word(table, at + 3 * column)
        for code in range(first, last + 1):
            if any(code in span for span in _KEPT):
                listed = at + 3 * column + jump + 2 * (code - first)
                yield ((_word(table, listed) if jump else code) + shift) % 0x10000


def _parts(glyph: bytes) -> Iterator[int]:
    """The glyphs that one such as é is put together from."""
    at, flags = 10, _MORE_PARTS if glyph[:1] == b"\xff" else 0
    while flags & _MORE_PARTS:
        flags = _word(glyph, at)
        yield _word(glyph, at + 2)
        at += 8 if flags & _WIDE_OFFSETS else 6
        at += sum(size for flag, size in _SCALE_BYTES.items() if flags & flag)


def _assembled(tables: dict[bytes, bytes]) -> bytes:
    count = len(tables)
    power = count.bit_length() - 1
    directory = struct.pack(">I4H", 0x10000, count, 16 << power, power, 16 * count - (16 << power))
    body = b""
    for tag, table in sorted(tables.items()):
        padded = table + bytes(-len(table) % 4)
        checksum = sum(word for (word,) in struct.iter_unpack(">I", padded)) % 2**32
        directory += struct.pack(">4s3I", tag, checksum, 12 + 16 * count + len(body), len(table))
        body += padded
    return directory + body
