"""How a mood shows on an animal: eyes, brows, a mouth, and a small sign such as a tear."""

from .animals import Animal, Eyes
from .style import GOLD, INK, WHITE
from .svg import circle, fill, line, mirrored, place, sparkle

_MOUTH, _TONGUE, _WATER = "#5A1826", "#F2798A", "#4FB4F2"


def expression(animal: Animal, mood: str) -> str:
    mouth = {"muzzle": _muzzle, "beak": _beak, "wide": _wide_mouth}[animal.mouth]
    return _eyes(animal.eyes, mood) + place(mouth(mood), 0, animal.mouth_y)


def _open_eye(ball: str, x: float, y: float, radius: float = 8.5) -> str:
    """An eye whose pupil looks toward (x, y)."""
    return (
        fill(circle(12), ball)
        + fill(circle(radius, x, y), INK)
        + fill(circle(3, x - 2.6, y - 3.2) + circle(1.3, x + 3.4, y + 3), WHITE)
    )


def _eyes(eyes: Eyes, mood: str) -> str:
    def right(drawing: str) -> str:
        return place(drawing, *eyes.middle, eyes.scale)

    def left(drawing: str) -> str:
        return place(drawing, -eyes.middle[0], eyes.middle[1], eyes.scale)

    def pair(eye: str) -> str:
        """Not mirrored, so that both eyes look one way and catch the same light."""
        return left(eye) + right(eye)

    def brow(path: str) -> str:
        return line(path, eyes.brow, 4.6)

    match mood:
        case "think":
            brows = left(brow("M-11-15 11-13")) + right(brow("M-10-21Q1-30 12-20"))
            return pair(_open_eye(eyes.ball, 3.6, -3.8, 7)) + brows
        case "wince":
            return mirrored(right(line("M10-8-9 1 11 7", eyes.lash, 5.5) + brow("M-12-12 9-21")))
        case "cheer":
            blush = fill(circle(8, 12, 17), _TONGUE, 0.6)
            eye = line("M-11 4Q0-14 11 4", eyes.lash, 5.5)
            return mirrored(right(blush + eye + brow("M-8-21Q1-27 10-20")))
        case "sad":
            tear = fill("M7 10Q17 24 14 29A7.5 7.5 0 0 1 0 29Q-3 24 7 10Z", _WATER)
            brows = mirrored(right(brow("M-11-23Q-2-14 13-12")))
            return pair(_open_eye(eyes.ball, 0, 2, 9.5)) + brows + right(tear)
        case _ if eyes.lid:
            lid = fill("M-12.5-2A12.6 12.6 0 0 1 12.5-4Z", eyes.lid) + line(
                "M-12.5-2 14-4", INK, 2.6
            )
            return pair(_open_eye(eyes.ball, 0, 1.5, 7.5)) + mirrored(
                right(lid + brow("M-9-18 10-20"))
            )
        case _:
            return pair(_open_eye(eyes.ball, 0, 0.5)) + mirrored(right(brow("M-8-19Q1-23 10-18")))


def _muzzle(mood: str) -> str:
    match mood:
        case "think":
            return line("M-6 6Q3 3 12 1", INK, 4)
        case "wince":
            teeth = "M-13-1H13A6.5 6.5 0 0 1 13 12H-13A6.5 6.5 0 0 1-13-1Z"
            return (
                fill(teeth, WHITE) + line(teeth, INK, 3) + line("M-7 0V11M0 0V11M7 0V11", INK, 1.5)
            )
        case "cheer":
            grin = fill("M-19-4Q0 3 19-4C18 26-18 26-19-4Z", _MOUTH)
            return grin + fill("M-10 14Q0 4 10 14Q0 22-10 14Z", _TONGUE)
        case "sad":
            return line("M-12 10Q0-3 12 10", INK, 4.2)
        case _:
            return line("M-15 0Q-8 9 0 1Q8 9 15 0M0 1V-5", INK, 3.6)


def _wide_mouth(mood: str) -> str:
    match mood:
        case "think":
            return line("M-26 14Q6 9 36 10", INK, 4.2)
        case "wince":
            return line("M-45 10q7.5-9 15 0t15 0 15 0 15 0 15 0 15 0", INK, 4.2)
        case "cheer":
            grin = fill("M-52-6Q0 10 52-6C40 40-40 40-52-6Z", _MOUTH)
            return grin + fill("M-22 24Q0 6 22 24Q0 33-22 24Z", _TONGUE)
        case "sad":
            return line("M-42 18Q0-6 42 18", INK, 4.2)
        case _:
            return mirrored(line("M0 15Q34 15 56-1M52-6Q58-4 60 2", INK, 4))


def _beak(mood: str) -> str:
    gape = {"cheer": 19, "wince": 9}.get(mood, 0)
    jaw = fill(f"M-14-14Q-14 {gape} 0 {gape + 3}Q14 {gape} 14-14Z", "#D98A1E")
    throat = fill(f"M-10-12Q-10 {gape - 4} 0 {gape - 2}Q10 {gape - 4} 10-12Z", _MOUTH)
    bill = fill("M0-27Q11-24 14-14Q6-8 0 5Q-6-8-14-14Q-11-24 0-27Z", GOLD)
    return (jaw + throat if gape else "") + bill + fill("M0-27Q11-24 14-14Q6-8 0 5Z", "#E29A2B")


def sign(mood: str) -> str:
    """What floats beside the head."""
    match mood:
        case "think":
            bubbles = circle(4, 70, -8) + circle(6.5, 78, -23) + circle(11, 69, -44)
            return line(bubbles, INK, 3.5) + fill(bubbles, WHITE)
        case "wince":
            sweat = "M64-48Q80-28 77-20A11 11 0 0 1 55-21Q53-29 64-48Z"
            return line(sweat, WHITE, 4) + fill(sweat, _WATER)
        case "cheer":
            glints = sparkle(16, 76, -30) + sparkle(13, -79, -16) + sparkle(9, -70, 50)
            return line(glints, "#B9770E", 2.5) + fill(glints, WHITE)
        case _:
            return ""
