"""The stored samples, a folder for each generation of the formats."""

import json
from pathlib import Path

FORMATS = Path(__file__).parents[1] / "data" / "formats"
ANIMALS = {"Fox", "Owl", "Bear", "Hare", "Otter", "Frog", "Cat", "Badger"}
MADE_UP_WORDS = {"You", "Player 1", "Player 2", *ANIMALS}
_RENAMED = {"high_scores": "old_high_scores"}
_REMADE = {"run", "on_fire"}
"""With the arcade, whose own tests say what becomes of them."""


def leaves(tree, path=()):
    if isinstance(tree, dict | list):
        for key in tree if isinstance(tree, dict) else range(len(tree)):
            yield from leaves(tree[key], (*path, key))
    else:
        yield path, tree


def check_that_it_opens_whole(name, format):
    """Today's sample comes back unchanged, and the one before loses only the game's own English."""
    raw = (FORMATS / "v3" / name).read_bytes()
    assert json.loads(format.encode(format.decode(raw))) == json.loads(raw)

    raw = (FORMATS / "v2" / name).read_bytes()
    before = {
        tuple(_RENAMED.get(key, key) for key in path): value
        for path, value in leaves(json.loads(raw)["data"])
        if not _REMADE & {*path}
    }
    after = dict(leaves(json.loads(format.encode(format.decode(raw)))["data"]))
    changed = {value for path, value in before.items() if after.get(path, 0) != value}
    assert changed <= {*MADE_UP_WORDS, "challenge"}
    assert not MADE_UP_WORDS & {*after.values()}
