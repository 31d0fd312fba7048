import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.drawing.compositor import Compositor, Layer
from game.ui.drawing.damage import differing, merged
from tools.scenarios import SCENARIOS

SIZE = (40, 30)


def patch(color):
    image = pygame.Surface((12, 9), pygame.SRCALPHA)
    image.fill(color)
    return image


IMAGES = [patch((255, 0, 0, 128)), patch((0, 255, 0, 255)), (0, 0, 255, 255)]
layers = st.builds(
    Layer,
    st.sampled_from(IMAGES),
    st.tuples(st.sampled_from([-4, 3, 33]), st.sampled_from([-2, 4]), st.just(12), st.just(9)),
    st.sampled_from([255, 90]),
    blend=st.just(0),
    clip=st.sampled_from([None, (5, 5, 20, 4)]),
)


def shown(frames, flags=0):
    screen, background = pygame.Surface(SIZE, flags), pygame.Surface(SIZE)
    background.fill("teal")
    compositor = Compositor(SIZE, background)
    for frame, opacity in frames:
        compositor.layers += frame
        compositor.show(screen, opacity)
    return pygame.image.tobytes(screen, "RGB")


@given(
    st.lists(st.tuples(st.lists(layers, max_size=5), st.sampled_from([1, 1, 0.5])), min_size=1),
    st.data(),
)
def test_repainting_the_differences_gives_what_a_whole_repaint_would(frames, data):
    last = data.draw(st.permutations(frames[-1][0])) + data.draw(st.lists(layers, max_size=1))
    assert shown([*frames, (last, 1)]) == shown([(last, 1)])


@given(st.lists(layers, max_size=5), st.lists(layers, max_size=5))
def test_a_fade_is_the_same_in_a_window_that_has_alpha(first, second):
    frames = [(first, 1), (second, 0.5)]
    plain, with_alpha = (shown(frames, flags) for flags in (0, pygame.SRCALPHA))
    assert max(abs(a - b) for a, b in zip(plain, with_alpha, strict=True)) <= 2


def test_a_layer_that_moves_up_or_is_doubled_leaves_those_between_alone():
    assert differing("abcdef", "acdefb") == {"b"}
    assert differing("abcdef", "abcbdef") == {"b"}
    assert differing("abc", "abc") == set()


def test_patches_join_only_where_that_is_less_to_paint():
    card, moved = pygame.Rect(0, 0, 200, 300), pygame.Rect(10, 5, 200, 300)
    assert merged([card, moved]) == [card.union(moved)]
    assert len(merged([card, card.move(190, 290)])) == 2


@pytest.mark.parametrize(
    "name", ["colors_call", "pass_and_play", "standings", "record", "ranked_table"]
)
def test_a_screen_built_up_over_time_is_what_a_fresh_canvas_draws(launch, name):
    game = launch()
    SCENARIOS[name](game)
    game.post(pygame.WINDOWFOCUSLOST)
    game.wait(0.5)
    pictures = []
    for _ in range(2):
        game.settle()
        pictures.append(pygame.image.tobytes(game.screen, "RGB"))
        for theme in ("navy", "teal"):
            game.change_settings(theme=theme)
    assert pictures[0] == pictures[1]
