"""The deck's own alphabet, drawn with a round pen.

Strokes rather than a font, so that a "10" can be narrowed without getting thinner.
"""

from .svg import line

_HEIGHT = 100
_WIDTH = 60

# Each letter fills x from -30 to 30 and y from -50 to 50. All commands take (x, y) pairs.
_STROKES = {
    "0": "M 0,-50 C 22,-50 30,-28 30,0 C 30,28 22,50 0,50 C -22,50 -30,28 -30,0"
    " C -30,-28 -22,-50 0,-50",
    "1": "M -20,-33 L 6,-50 L 6,50",
    "2": "M -28,-27 C -26,-42 -15,-50 0,-50 C 17,-50 28,-39 28,-24 C 28,-4 6,10 -29,50 L 30,50",
    "3": "M -26,-50 L 26,-50 L -4,-11 C 17,-12 30,0 30,19 C 30,38 17,50 -1,50"
    " C -15,50 -25,44 -30,33",
    "4": "M 16,50 L 16,-50 L -33,24 L 33,24",
    "5": "M 25,-50 L -20,-50 L -25,-5 C -18,-11 -10,-14 0,-14 C 18,-14 30,-1 30,18"
    " C 30,37 17,50 -1,50 C -14,50 -24,44 -29,34",
    "6": "M 12,-50 C -10,-30 -30,-6 -30,19 C -30,37 -17,50 0,50 C 17,50 30,37 30,19"
    " C 30,1 17,-11 0,-11 C -10,-11 -20,-6 -26,2",
    "7": "M -30,-50 L 30,-50 C 12,-20 -2,12 -10,50",
    "8": "M 0,-5 C -15,-5 -25,-14 -25,-27 C -25,-41 -15,-50 0,-50 C 15,-50 25,-41 25,-27"
    " C 25,-14 15,-5 0,-5 C -18,-5 -30,6 -30,22 C -30,39 -18,50 0,50 C 18,50 30,39 30,22"
    " C 30,6 18,-5 0,-5",
    "9": "M -12,50 C 10,30 30,6 30,-19 C 30,-37 17,-50 0,-50 C -17,-50 -30,-37 -30,-19"
    " C -30,-1 -17,11 0,11 C 10,11 20,6 26,-2",
    "A": "M -35,50 L 0,-50 L 35,50 M -24,22 L 24,22",
    "J": "M -4,-50 L 22,-50 L 22,22 C 22,40 12,50 -3,50 C -17,50 -26,42 -28,28",
    "Q": "M 0,-50 C 23,-50 35,-29 35,-1 C 35,27 23,48 0,48 C -23,48 -35,27 -35,-1"
    " C -35,-29 -23,-50 0,-50 M 5,19 L 36,57",
    "K": "M -27,-50 L -27,50 M 27,-50 L -27,14 M -6,-9 L 31,50",
    "W": "M -41,-50 L -23,50 L 0,-22 L 23,50 L 41,-50",
    "+": "M -30,0 L 30,0 M 0,-20 L 0,20",
}

# Two characters share one letter's box. Each has a center, a share of the width and of the pen.
_PAIRS = {
    "10": ((-31, 0.46, 0.88), (19, 0.7, 0.88)),
    "+2": ((-28, 0.56, 0.66), (23, 0.64, 0.9)),
    "+4": ((-30, 0.52, 0.66), (22, 0.62, 0.9)),
}


def _stretched(strokes: str, shift: float, across: float, down: float) -> str:
    def moved(word: str) -> str:
        if word.isalpha():
            return word
        x, y = word.split(",")
        return f"{shift + float(x) * across:.2f},{float(y) * down:.2f}"

    return " ".join(map(moved, strokes.split()))


def lettering(text: str, color: str, *, width: float, height: float, pen: float) -> str:
    """A rank or "+2", centered. The size is that of one digit, measured to the pen's middle."""
    across, down = width / _WIDTH, height / _HEIGHT
    letters = zip(text, _PAIRS.get(text, ((0, 1, 1),)), strict=True)
    return "".join(
        line(_stretched(_STROKES[letter], x * across, share * across, down), color, pen * weight)
        for letter, (x, share, weight) in letters
    )
