"""Write contact sheets of all the art, and refresh assets/icon.png.

python -m tools.art_sheet OUT_DIR
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

import pygame

from game import art
from game.art.charms import CHARM_PICTURES, TRICK_PICTURES, charm_picture, trick_picture
from game.art.medals import MEDALS, heart, medal, tier_badge
from game.art.stamps import STAMP_PICTURES, stamp_picture, ticket_picture
from game.engine.cards import DECKS, JOKER, Suit, parse_card
from game.play.modes.ranked import TIERS
from game.resources import ASSETS

from .color_blindness import COLOR_BLINDNESSES, simulate

Row = Sequence[pygame.Surface]

FELTS = {"teal": "#187A72", "navy": "#1C3563", "wine": "#6A1F33"}
NIGHT = "#171436"
GAP = 12
USUAL = art.DeckStyle()
PLAIN, WILD = art.Marks(), art.Marks(wild=True)
STYLES = (
    USUAL,
    art.DeckStyle(four_color=True),
    art.DeckStyle(high_contrast=True),
    art.DeckStyle(large_index=True),
    art.DeckStyle(four_color=True, high_contrast=True, large_index=True),
)
SAMPLE = "AS 10H 9C 8D KC QD JS 6R 9Y skipG revB +2R wild+4"
MARKED = {
    "2H": art.Marks(effect="draw2"),
    "8S": art.Marks(effect="skip"),
    "8D": art.Marks(wild=True),
    "KD": art.Marks(effect="reverse"),
    "JC": art.Marks(effect="draw5"),
    "JH": art.Marks(wild=True, effect="cancel"),
    "7C": art.Marks(effect="again"),
    "AS": art.Marks(wild=True),
    "AD": art.Marks(effect="reverse"),
    "6H": art.Marks(wild=True, effect="skip"),
    "10S": art.Marks(wild=True),
    "joker": art.Marks(wild=True, effect="draw5"),
}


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


def faces(names: str, width: int, style: art.DeckStyle = USUAL, marks: art.Marks = PLAIN) -> Row:
    return [art.card_face(parse_card(name), width, style, marks) for name in names.split()]


def marked_faces(width: int, style: art.DeckStyle = USUAL) -> Row:
    return [art.card_face(parse_card(name), width, style, marks) for name, marks in MARKED.items()]


def deck_faces(name: str, width: int) -> Row:
    return [art.card_face(card, width, USUAL) for card in DECKS[name].pack]


def in_rows(cards: Row, length: int, felt: str = FELTS["teal"]) -> pygame.Surface:
    return sheet([cards[start : start + length] for start in range(0, len(cards), length)], felt)


def tight_fan(cards: Row) -> pygame.Surface:
    """Cards overlapped until only the indices show."""
    width, height = cards[0].size
    step = round(width * art.INDEX_WIDTH)
    surface = pygame.Surface((step * (len(cards) - 1) + width, height), pygame.SRCALPHA)
    for place, card in enumerate(cards):
        surface.blit(card, (place * step, 0))
    return surface


def marks_when_small() -> pygame.Surface:
    fans = [tight_fan(marked_faces(width)) for width in (105, 72, 54)]
    badges = [art.mark_icon(name, size) for size in (56, 24) for name in art.MARK_NAMES]
    glance = sheet([fans, badges])
    return sheet([[glance], *([simulate(glance, kind)] for kind in COLOR_BLINDNESSES)])


def backs() -> pygame.Surface:
    def row(*widths: int) -> Row:
        return [art.card_back(w, art.DeckStyle(back=back)) for w in widths for back in art.BACKS]

    return sheet(
        [[in_rows(row(420), 3)], *([sheet([row(80, 44)], felt)] for felt in FELTS.values())]
    )


def portraits() -> pygame.Surface:
    rows = [
        [art.portrait(name, mood, size) for size in (200, 48) for mood in art.MOODS]
        + [art.portrait(emblem, "calm", size) for size in (200, 48)]
        for name, emblem in zip(art.CHARACTERS, art.EMBLEMS, strict=False)
    ]
    small = sheet([[art.portrait(name, "calm", 36) for name in art.CHARACTERS + art.EMBLEMS]])
    return sheet([*rows, [small], *([simulate(small, kind)] for kind in COLOR_BLINDNESSES)])


def icons() -> pygame.Surface:
    effects = ("skip", "reverse", "again")
    symbols = [
        [art.suit_icon(suit, size, art.suit_color(suit, USUAL)) for suit in Suit]
        + [art.action_icon(effect, size, "#1B2437") for effect in effects]
        for size in (96, 24)
    ]
    return sheet([*symbols, [art.app_icon(size) for size in (512, 128, 64, 32, 16)]], "#FBF5E6")


def charms() -> pygame.Surface:
    large = in_rows([charm_picture(id, 260) for id in CHARM_PICTURES], 6, NIGHT)
    return above_small(large, in_rows([charm_picture(id, 44) for id in CHARM_PICTURES], 27))


def tricks() -> pygame.Surface:
    large = in_rows([trick_picture(id, 260) for id in TRICK_PICTURES], 6, NIGHT)
    return above_small(large, sheet([[trick_picture(id, 44) for id in TRICK_PICTURES]]))


def stamps() -> pygame.Surface:
    seals = [stamp_picture(id, 200) for id in STAMP_PICTURES]
    tickets = [ticket_picture(*size) for size in ((280, 200), (120, 48), (64, 48), (28, 20))]
    cards = faces("7H 2S KD 9C 4D QS 10H", 105)
    for card, id in zip(cards, STAMP_PICTURES, strict=True):
        card.blit(stamp_picture(id, 34), (card.width - 36, 2))
    return above_small(sheet([seals, tickets], NIGHT), sheet([cards]))


def above_small(large: pygame.Surface, small: pygame.Surface) -> pygame.Surface:
    """Large pictures, then small ones as each kind of eye sees them."""
    return sheet(
        [[large], [small], *([simulate(small, kind)] for kind in COLOR_BLINDNESSES)], NIGHT
    )


def medals() -> pygame.Surface:
    large = in_rows([medal(id, 200) for id in MEDALS], 6, NIGHT)
    small = [medal(id, 56, earned) for earned in (True, False) for id in MEDALS]
    return sheet([[large], [in_rows(small, 15, NIGHT)]], NIGHT)


def tiers_and_lives() -> pygame.Surface:
    tiers = [[tier_badge(tier, size) for tier in TIERS] for size in (260, 64, 28)]
    lives = [heart(size, full) for size in (200, 48, 22) for full in (True, False)]
    return sheet([[sheet([*tiers, lives], felt)] for felt in (NIGHT, FELTS["teal"])], NIGHT)


def all_sheets() -> Iterator[tuple[str, pygame.Surface]]:
    for name in DECKS:
        deck = in_rows(deck_faces(name, 120), 13)
        yield name, deck
        for kind in COLOR_BLINDNESSES:
            yield f"{name}-{kind}", simulate(deck, kind)
    for suit in "CDHS":
        yield f"courts-{suit}", sheet([faces(f"J{suit} Q{suit} K{suit}", 520)])
    yield "aces-eights", sheet([faces("AC AD AH AS", 340), faces("8C 8D 8H 8S", 340, marks=WILD)])
    yield "colors-large", sheet([faces("6R 3Y skipG revB", 340), faces("+2R 9B wild wild+4", 340)])
    yield "styles", sheet([faces(SAMPLE, 105, style) for style in STYLES] + [faces(SAMPLE, 44)])
    yield "fans", sheet([[tight_fan(deck_faces(name, 105))] for name in DECKS])
    yield "jokers", sheet([[art.card_face(JOKER, 520, USUAL, WILD, variant) for variant in (0, 1)]])
    yield "marks-large", in_rows(marked_faces(240), 6)
    yield "marks-styles", sheet([marked_faces(105, style) for style in STYLES])
    yield "marks-small", marks_when_small()
    yield "backs", backs()
    yield "portraits", portraits()
    yield "icons", icons()
    yield "charms", charms()
    yield "tricks", tricks()
    yield "stamps", stamps()
    yield "medals", medals()
    yield "tiers-and-lives", tiers_and_lives()


def main() -> None:
    parser = argparse.ArgumentParser(description="Write contact sheets of all the art.")
    parser.add_argument("out_dir", type=Path)
    out_dir: Path = parser.parse_args().out_dir
    out_dir.mkdir(parents=True, exist_ok=True)
    for name, surface in all_sheets():
        pygame.image.save(surface, out_dir / f"{name}.png")
    pygame.image.save(art.app_icon(512), ASSETS / "icon.png")


if __name__ == "__main__":
    main()
