import pygame
from hypothesis import given
from hypothesis import strategies as st

from game.ui.compositor import Compositor, Layer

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


def shown(frames):
    screen, background = pygame.Surface(SIZE), pygame.Surface(SIZE)
    background.fill("teal")
    compositor = Compositor(screen, background)
    for frame, opacity in frames:
        compositor.layers += frame
        compositor.finish_frame(opacity)
    return pygame.image.tobytes(screen, "RGB")


@given(
    st.lists(st.tuples(st.lists(layers, max_size=5), st.sampled_from([1, 1, 0.5])), min_size=1),
    st.data(),
)
def test_repainting_the_differences_gives_what_a_whole_repaint_would(frames, data):
    last = data.draw(st.permutations(frames[-1][0])) + data.draw(st.lists(layers, max_size=1))
    assert shown([*frames, (last, 1)]) == shown([(last, 1)])
