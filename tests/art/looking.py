"""Ways of looking at a picture, for the tests of the art."""

from itertools import combinations

import numpy as np
import pygame

from game import art
from game.engine.cards import parse_card

USUAL = art.DeckStyle()
LARGE = art.DeckStyle(large_index=True)
ACCESSIBLE = art.DeckStyle(four_color=True, high_contrast=True, large_index=True)
PLAIN, WILD = art.Marks(), art.Marks(wild=True)


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def face(name, width=200, style=USUAL, marks=PLAIN, variant=0):
    return art.card_face(parse_card(name), width, style, marks, variant)


def inked(surface, paper):
    return np.abs(pixels(surface) - pygame.Color(paper)[:3]).max(axis=2) > 70


def all_differ(pictures, by_pixels, by_level=40):
    def difference(one, other):
        return (np.abs(one - other).max(axis=2) > by_level).sum()

    return min(difference(*pair) for pair in combinations(pictures, 2)) >= by_pixels


def contrast(*colors):
    def luminance(color):
        light = ((np.array(pygame.Color(color)[:3]) / 255 + 0.055) / 1.055) ** 2.4
        return light @ (0.2126, 0.7152, 0.0722) + 0.05

    low, high = sorted(map(luminance, colors))
    return high / low
