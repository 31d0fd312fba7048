import re

import numpy as np
import pygame
import pytest

from game.art.figures import CROWN_AT, crown, figure, paws
from game.art.portraits import CHARACTERS, MOODS
from game.text import say
from tests.text.messages import ids_under

from .looking import all_differ, pixels

LINES = {}
for character, occasion, number in (id.split("-") for id in ids_under("characters")):
    said = say(f"characters-{character}-{occasion}-{number}")
    LINES.setdefault(character, {}).setdefault(occasion, []).append(said)
OCCASIONS = {
    *("greeting", "own_wild", "attack", "hit", "buried", "skipped", "stuck", "own_last_card"),
    *("your_last_card", "your_wild", "your_streak", "your_draw", "stopped", "won", "lost"),
}
AT_A_CHAIN_TABLE = {"big_chain": 3, "held_up": 3, "small_chain": 2, "your_trade": 2}


def alpha(surface):
    return pygame.surfarray.array_alpha(surface)


def on_night(surface):
    night = pygame.Surface(surface.size)
    night.fill("#24164F")
    night.blit(surface, (0, 0))
    return pixels(night)


@pytest.mark.parametrize("name", CHARACTERS)
def test_nothing_is_cut_off_by_the_square(name):
    for mood in MOODS:
        for glance in (-1, 1):
            seen = alpha(figure(name, mood, 150, glance))
            assert seen.shape == (150, 150)
            assert max(seen[[0, -1]].max(), seen[:, [0, -1]].max()) < 64, (mood, glance)


@pytest.mark.parametrize("name", CHARACTERS)
def test_every_mood_and_glance_shows_at_the_smallest_size(name):
    figures = [figure(name, mood, 90) for mood in MOODS]
    figures += [figure(name, "calm", 90, glance) for glance in (-1, 1)]
    assert all_differ([on_night(one) for one in figures], by_pixels=150)


@pytest.mark.parametrize("name", CHARACTERS)
def test_paws_hold_a_single_card_and_leave_its_middle_clear(name):
    across, down = np.nonzero(alpha(paws(name, 100)) > 128)
    reach = np.abs(across - 49.5)
    assert 5 < reach.min() < 11
    assert reach.mean() == pytest.approx(17, abs=3)
    assert down.mean() == pytest.approx(94, abs=2)


@pytest.mark.parametrize("name", CHARACTERS)
def test_a_crown_rests_on_the_head(name):
    x, y = (round(100 * share) for share in CROWN_AT[name])
    band = y + np.nonzero(alpha(crown(30))[15] > 128)[0].max() - 15
    for mood in ("calm", "cheer", "smug"):
        assert alpha(figure(name, mood, 100))[x, band] == 255


def test_every_character_has_its_lines_for_every_occasion():
    assert set(LINES) == set(CHARACTERS)
    for table in LINES.values():
        counts = {key: len(lines) for key, lines in table.items()}
        assert counts == dict.fromkeys(OCCASIONS, 3) | AT_A_CHAIN_TABLE


def test_lines_are_short_unique_and_true_in_any_deck():
    lines = [line for table in LINES.values() for lines in table.values() for line in lines]
    assert len(set(lines)) == len(lines)
    ranks = "ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king|joker"
    others = "heart|spade|club|diamond|red|yellow|green|blue|black|bet|coin|chip|money"
    for line in lines:
        assert re.fullmatch(r"[A-Za-z .,:!?'-]{1,36}", line), line
        assert not re.search(rf"\b({ranks}|{others})s?\b", line, re.IGNORECASE), line
