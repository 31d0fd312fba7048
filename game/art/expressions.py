"""How a mood shows on an animal: eyes, brows, a mouth, and a small sign such as a tear."""

import math

from .animals import OUTLINE, Eyes, Mouth
from .style import GOLD, PALE_GOLD, WHITE
from .svg import Point, circle, fill, line, mirrored, outlined, place, polar, sparkle, stretched

_THROAT, _TONGUE, _WATER = "#64182E", "#F2798A", "#7CCDF8"
_EYE = 13
"""The radius of an eyeball."""


def _inked(path: str, color: str, width: float = 2.4) -> str:
    return outlined(fill(path, color), OUTLINE, width)


def _lid(droop: float, slope: float) -> tuple[str, str]:
    """The outline and the edge of a lid, whose edge is turned clockwise by `slope` degrees."""
    half = math.degrees(math.acos(1 - 2 * droop))
    (x0, y0), (x1, y1) = polar(_EYE, slope - half), polar(_EYE, slope + half)
    edge = f"M{x0:.1f} {y0:.1f}Q{(x0 + x1) / 2:.1f} {(y0 + y1) / 2 - 2:.1f} {x1:.1f} {y1:.1f}"
    return f"{edge}A{_EYE} {_EYE} 0 {int(half > 90)} 0 {x0:.1f} {y0:.1f}Z", edge


def _open_eye(eyes: Eyes, side: int, look: Point, droop: float, slant: float, iris: float) -> str:
    """Never mirrored, so that both eyes look one way and catch the same light."""
    # Nothing clips the iris, so it has to stop at the edge of the ball.
    reach = min(1, (_EYE - iris) / (math.hypot(*look) or 1))
    pupil = fill(circle(6.2), OUTLINE)
    ball = (
        outlined(fill(circle(9.2), eyes.iris), OUTLINE, 1.1)
        + fill("M-7 4Q0 8 7 4Q0 13-7 4Z", PALE_GOLD, 0.5)
        + (stretched(pupil, 0.55, 1.2) if eyes.feline else pupil)
        + fill(circle(2.9, -3.4, -3.2) + circle(1.3, 3.8, 3.4), WHITE)
    )
    eye = _inked(circle(_EYE), WHITE, 2) + place(ball, look[0] * reach, look[1] * reach, iris / 9.2)
    eye += fill(_lid(droop + 0.14, -side * slant)[0], OUTLINE, 0.16)
    if droop:
        lid, edge = _lid(droop, -side * slant)
        eye += _inked(lid, eyes.lid, 1.8) + line(edge, OUTLINE, 3)
    else:
        eye += line("M-12.4-4A13 13 0 0 1 12.4-4", OUTLINE, 3.2)
    if eyes.feline:
        eye += stretched(fill("M11-6Q17-6 21-11Q20-1 13 2Z", OUTLINE), side, 1)
    return stretched(eye, 1, 1.1)


def _brow(eyes: Eyes, lift: float, slant: float, arch: float) -> str:
    """The one on the right, thick at the nose and tapering outward."""
    shape = f"M-11-2.6Q2 {-4 - arch} 14 1.5Q2 {2.5 - arch}-10 3A2.8 2.8 0 0 1-11-2.6Z"
    brow = _inked(shape, eyes.brow, 1.4) if eyes.bulging else fill(shape, eyes.brow)
    return place(brow, 0, -21 - lift, 1, -3 * slant)


def eyes_in(mood: str, eyes: Eyes, glance: int) -> str:
    def one(side: int) -> str:
        def sided(drawing: str) -> str:
            return stretched(drawing, side, 1)

        def brow(lift: float, slant: float, arch: float = 4) -> str:
            return sided(_brow(eyes, lift, slant, arch))

        def opened(look: Point, droop: float, slant: float = 0, iris: float = 9.2) -> str:
            return _open_eye(eyes, side, (6 * glance or look[0], look[1]), droop, slant, iris)

        raised = side > 0
        match mood:
            case "think":
                eye = opened((3.5, -4), 0 if raised else 0.2, iris=8)
                return eye + (brow(5, -1, 7) if raised else brow(-2, 3, 0))
            case "wince":
                return sided(line("M11-8Q0-5-9 2Q2 2 12 7", eyes.lash, 4.6)) + brow(-4, 7, -2)
            case "cheer":
                return line("M-11 4Q0-14 11 4", eyes.lash, 4.8) + brow(1, -2, 6)
            case "sad":
                tear = _inked("M9 11Q17 22 15 27A6 6 0 0 1 3 26Q2 21 9 11Z", _WATER, 1.4)
                wet = line("M-8 11Q0 16 8 11", _WATER, 2.6)
                return opened((0, 2), 0.27, -22, 10.4) + wet + brow(0, -8, -3) + tear * raised
            case "smug":
                eye = opened((-2.5, 2.5), 0.5, 5)
                return eye + (brow(4, 3, 8) if raised else brow(-3, 3, 1))
            case "shock":
                return place(opened((0, 0), 0, iris=4.8), scale=1.15) + brow(6, -4, 7)
            case _:
                iris = 8.8 if glance else 10.2
                eye = opened((-0.9 * side, 0.8), eyes.droop, 1.8 * eyes.slant, iris)
                return eye + brow((2.5 if mood == "talk" else 0) - 4 * eyes.droop, eyes.slant)

    x, y = eyes.middle
    return "".join(place(one(side), side * x, y, eyes.scale) for side in (-1, 1))


def mouth_in(mood: str, mouth: Mouth) -> str:
    match mouth.kind:
        case "muzzle":
            drawing = _muzzle(mood, mouth)
        case "wide":
            drawing = _wide_mouth(mood)
        case "beak":
            drawing = _beak(mood)
    return place(drawing, 0, mouth.y, mouth.scale)


def _gape(outline: str, tongue: str, teeth: str = "") -> str:
    return fill(outline, _THROAT) + fill(tongue, _TONGUE) + teeth + line(outline, OUTLINE, 2.6)


def _muzzle(mood: str, mouth: Mouth) -> str:
    def lips(path: str) -> str:
        return line(path, OUTLINE, 2.8)

    buck = _inked("M-6 2 0 0 6 2V10Q6 12 4 12H-4Q-6 12-6 10ZM0 1V11", WHITE, 1.6)
    buck *= mouth.teeth == "buck"
    teeth = mirrored(fill("M6 2 12 1 9 8Z", WHITE)) if mouth.teeth == "fangs" else buck
    cleft = lips("M0-9V0")
    match mouth.rest if mood == "calm" else mood:
        case "think":
            return cleft + buck + lips("M-9 4Q0-1 12 1M11-2Q15 0 14 4")
        case "wince":
            grit = "M-13 0Q0 3 13 0C23-2 23 17 13 15Q0 12-13 15C-23 17-23-2-13 0Z"
            gaps = line("M-19 7.5H19M-10 1V14M0 2V13M10 1V14", OUTLINE, 1.2, 0.6)
            return cleft + _inked(grit, WHITE, 2.6) + gaps
        case "cheer":
            grin = "M-21-4Q-10 5 0 0Q10 5 21-4C21 30-21 30-21-4Z"
            return cleft + _gape(grin, "M-11 17Q0 6 11 17Q0 26-11 17Z", teeth)
        case "talk":
            ajar = "M-15-1Q-7 4 0 0Q7 4 15-1C13 23-13 23-15-1Z"
            return cleft + _gape(ajar, "M-8 13Q0 6 8 13Q0 20-8 13Z", teeth)
        case "shock":
            gasp = "M0 0C13 0 14 23 0 23C-14 23-13 0 0 0Z"
            return cleft + _gape(gasp, "M-7 19Q0 12 7 19Q0 26-7 19Z", buck)
        case "sad":
            return cleft + buck + lips("M-14 10Q-9 1 0 0Q9 1 14 10")
        case "frown":
            return lips("M-13 9Q0 2 13 9") + line("M-5 14Q0 12 5 14", OUTLINE, 1.8, 0.4)
        case "smug":
            grin = "M-13 2Q6 4 23-7C20 14-4 17-13 2Z"
            gaps = line("M-2 3V10M7 1V10M15-2V6", OUTLINE, 1.2, 0.5)
            return cleft + _inked(grin, WHITE, 2.6) + gaps + lips("M20-10Q25-9 27-5")
        case "smirk":
            return cleft + lips("M-14 1Q-7 6 0 0Q12 7 22-5M19-8Q24-7 26-3")
        case _:
            return cleft + buck + lips("M-17-2Q-9 8 0 0Q9 8 17-2")


def _wide_mouth(mood: str) -> str:
    match mood:
        case "think":
            return line("M-30 14Q6 14 38 5M36 0Q42 3 41 9", OUTLINE, 3)
        case "wince":
            return line("M-45 10q7.5-9 15 0t15 0 15 0 15 0 15 0 15 0", OUTLINE, 3.2)
        case "cheer":
            grin = "M-54-5Q0 10 54-5C42 42-42 42-54-5Z"
            return _gape(grin, "M-24 25Q0 6 24 25Q0 35-24 25Z")
        case "talk":
            return _gape("M-46 1Q0 14 46 1C30 33-30 33-46 1Z", "M-17 22Q0 10 17 22Q0 28-17 22Z")
        case "shock":
            gasp = "M0-4C28-4 30 32 0 32C-30 32-28-4 0-4Z"
            return _gape(gasp, "M-15 27Q0 13 15 27Q0 36-15 27Z")
        case "sad":
            return line("M-44 20Q0-6 44 20M-8 16Q0 13 8 16", OUTLINE, 3)
        case "smug":
            return line("M-40 10Q20 22 56-6M51-10Q59-9 61-2", OUTLINE, 3)
        case _:
            return mirrored(line("M0 14Q34 14 56 0M53-5Q59-3 60 3", OUTLINE, 3))


def _beak(mood: str) -> str:
    gape = {"cheer": 17, "shock": 21, "talk": 12, "wince": 6}.get(mood, 0)
    jaw = _inked(f"M-13-14Q-14 {gape} 0 {gape + 2}Q14 {gape} 13-14Z", "#D98A1E", 2.2)
    throat = fill(f"M-10-12Q-10 {gape - 4} 0 {gape - 2}Q10 {gape - 4} 10-12Z", _THROAT)
    corners = {
        "cheer": "M-13-11Q-19-11-22-16M13-11Q19-11 22-16",
        "smug": "M8-5Q19-2 25-11",
        "sad": "M-9-7Q-16-5-18 2M9-7Q16-5 18 2",
    }
    bill = "M0-27Q11-24 13-14Q6-8 0 4Q-6-8-13-14Q-11-24 0-27Z"
    return (
        (line(corners[mood], OUTLINE, 2.4) if mood in corners else "")
        + (jaw + throat if gape else "")
        + fill(bill, GOLD)
        + fill("M0-27Q11-24 13-14Q6-8 0 4Q4-12 0-27Z", "#DB8E26")
        + line("M-4-21-7-16", WHITE, 2, 0.7)
        + line(bill, OUTLINE, 2.2)
    )


def sign(mood: str) -> str:
    """What floats beside the head."""
    match mood:
        case "think":
            return _inked(circle(3.5, 82, -14) + circle(6, 92, -28) + circle(10, 98, -50), WHITE, 2)
        case "wince":
            sweat = "M70-48Q86-28 83-20A11 11 0 0 1 61-21Q59-29 70-48Z"
            return _inked(sweat, _WATER, 2) + line("M66-27Q64-21 68-18", WHITE, 2.2)
        case "cheer":
            glints = sparkle(16, 98, -36) + sparkle(9, 112, -8) + sparkle(12, -92, -70)
            return outlined(fill(glints, PALE_GOLD), "#B9770E", 1.5)
        case "smug":
            return outlined(fill(sparkle(11, 84, -14), WHITE), "#B9770E", 1.2)
        case "shock":
            jolts = "M84-38 100-50M90-22 108-26M91-6 104-2"
            return line(jolts, OUTLINE, 7) + line(jolts, PALE_GOLD, 3.6)
        case _:
            return ""
