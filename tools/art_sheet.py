"""Write contact sheets of all the art, and refresh assets/icon.png.

python -m tools.art_sheet OUT_DIR
"""

import argparse
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame

from game import art
from game.engine.cards import DECKS, Suit, parse_card
from game.resources import ASSETS

from .color_blindness import COLOR_BLINDNESSES, simulate

Row = Sequence[pygame.Surface]

FELTS = {"teal": "#187A72", "navy": "#1C3563", "wine": "#6A1F33"}
GAP = 12
USUAL = art.DeckStyle()
STYLES = (
    USUAL,
    art.DeckStyle(four_color=True),
    art.DeckStyle(high_contrast=True),
    art.DeckStyle(large_index=True),
    art.DeckStyle(four_color=True, high_contrast=True, large_index=True),
)
SAMPLE = "AS 10H 9C 8D KC QD JS 6R 9Y skipG revB +2R wild+4"


def sheet(rows: Sequence[Row], felt: str = FELTS["teal"]) -> pygame.Surface:
    heights = [max(picture.height for picture in row) + GAP for row in rows]
    width = max(sum(picture.width + GAP for picture in row) for row in rows)
    surface = pygame.Surface((width + GAP, sum(heights) + GAP))
    surface.fill(felt)
    for number, row in enumerate(rows):
        x = GAP
        for picture in row:
            surface.blit(picture, (x, GAP + sum(heights[:number])))
            x += picture.width + GAP
    return surface


def faces(names: str, width: int, style: art.DeckStyle = USUAL) -> Row:
    return [art.card_face(parse_card(name), width, style) for name in names.split()]


def whole_deck(name: str, width: int) -> pygame.Surface:
    cards = [art.card_face(card, width, USUAL) for card in DECKS[name].pack]
    return sheet([cards[start : start + 13] for start in range(0, len(cards), 13)])


def tight_fan(name: str, width: int) -> pygame.Surface:
    """A whole deck, overlapped until only the indices show."""
    kinds, step = DECKS[name].pack, round(width * art.INDEX_WIDTH)
    size = (step * (len(kinds) - 1) + width, round(width * art.CARD_RATIO))
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for place, card in enumerate(kinds):
        surface.blit(art.card_face(card, width, USUAL), (place * step, 0))
    return surface


def backs() -> pygame.Surface:
    def row(*widths: int) -> Row:
        return [art.card_back(w, art.DeckStyle(back=back)) for w in widths for back in art.BACKS]

    return sheet([row(420), [sheet([row(80, 44)], felt) for felt in FELTS.values()]])


def portraits() -> pygame.Surface:
    return sheet(
        [
            [art.portrait(name, mood, size) for size in (200, 48) for mood in art.MOODS]
            + [
                art.portrait(("crown", "moon", "key", "anchor")[seat], "calm", size)
                for size in (200, 48)
            ]
            for seat, name in enumerate(art.CHARACTERS)
        ]
    )


def icons() -> pygame.Surface:
    effects = ("skip", "reverse")
    symbols = [
        [art.suit_icon(suit, size, art.suit_color(suit, USUAL)) for suit in Suit]
        + [art.action_icon(effect, size, "#1B2437") for effect in effects]
        for size in (96, 24)
    ]
    return sheet([*symbols, [art.app_icon(size) for size in (512, 128, 64, 32, 16)]], "#FBF5E6")


def all_sheets() -> Iterator[tuple[str, pygame.Surface]]:
    for name in DECKS:
        deck = whole_deck(name, 120)
        yield name, deck
        for kind in COLOR_BLINDNESSES:
            yield f"{name}-{kind}", simulate(deck, kind)
    for suit in "CDHS":
        yield f"courts-{suit}", sheet([faces(f"J{suit} Q{suit} K{suit}", 520)])
    yield "aces-eights", sheet([faces("AC AD AH AS", 340), faces("8C 8D 8H 8S", 340)])
    yield "colors-large", sheet([faces("6R 3Y skipG revB", 340), faces("+2R 9B wild wild+4", 340)])
    yield "styles", sheet([faces(SAMPLE, 105, style) for style in STYLES] + [faces(SAMPLE, 44)])
    yield "fans", sheet([[tight_fan(name, 105)] for name in DECKS])
    yield "backs", backs()
    yield "portraits", portraits()
    yield "icons", icons()


def main() -> None:
    parser = argparse.ArgumentParser(description="Write contact sheets of all the art.")
    parser.add_argument("out_dir", type=Path)
    out_dir: Path = parser.parse_args().out_dir
    out_dir.mkdir(parents=True, exist_ok=True)
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    for name, surface in all_sheets():
        pygame.image.save(surface, out_dir / f"{name}.png")
    pygame.image.save(art.app_icon(512), ASSETS / "icon.png")


if __name__ == "__main__":
    main()
