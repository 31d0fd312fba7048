import numpy as np
import pygame
import pytest

from game import art
from tools.color_blindness import COLOR_BLINDNESSES, simulate

from .looking import all_differ, pixels


def test_every_portrait_is_a_disc_and_every_mood_shows_when_small():
    portraits = [art.portrait(name, mood, 48) for name in art.CHARACTERS for mood in art.MOODS]
    portraits += [art.portrait(name, "calm", 48) for name in art.EMBLEMS]
    for portrait in portraits:
        area = pygame.surfarray.array_alpha(portrait).sum() / 255
        assert area == pytest.approx(np.pi * 24**2, rel=0.02)
    assert all_differ([pixels(portrait) for portrait in portraits], by_pixels=150)


@pytest.mark.parametrize("kind", COLOR_BLINDNESSES)
@pytest.mark.parametrize(("names", "least"), [(art.CHARACTERS, 400), (art.EMBLEMS, 150)])
def test_seats_are_told_apart_when_tiny_under_color_blindness(names, least, kind):
    seen = [pixels(simulate(art.portrait(name, "calm", 36), kind)) for name in names]
    assert len(seen) >= 8
    assert all_differ(seen, by_pixels=least)


def test_an_emblem_ignores_the_mood():
    calm, sad = (pixels(art.portrait("kite", mood, 36)) for mood in ("calm", "sad"))
    assert np.array_equal(calm, sad)
