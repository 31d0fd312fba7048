"""The ways to play, as one table of what each allows."""

from typing import Literal, NamedTuple, get_args

ModeName = Literal["casual", "challenge", "ranked", "pass_and_play", "together", "trial", "arcade"]
Slot = Literal["casual", "challenge", "ranked", "arcade"]
Practice = Literal[
    "undo", "hint", "repeat", "resumed", "timeout", "second_try", "trial", "chosen_seed", "past_day"
]

SLOTS: tuple[Slot, ...] = get_args(Slot)


class Mode(NamedTuple):
    slot: Slot | None
    """Where it is saved among the player's own games."""
    practice_after: frozenset[Practice]
    """What makes a round practice."""
    title: str = ""
    """In place of the game's name."""
    helps: bool = True
    """Whether there are undo and hints."""
    seed_shown: Literal["always", "at_the_end", "never"] = "always"
    timer: Literal["off", "normal"] | None = None
    """None leaves it to the settings."""
    pause_covers: bool = False
    resumed_sets_best_time: bool = False
    in_statistics: bool = True
    scored: bool = False
    """Whether the person's penalty is a score to share."""
    rated: bool = False
    remote: bool = False
    """Whether people play from their own screens. Then nothing pauses, and no step is taken for
    them, since its speed would tell the others that they had no choice."""


_HELPED: frozenset[Practice] = frozenset({"undo", "hint", "repeat"})

MODES: dict[ModeName, Mode] = {
    "casual": Mode("casual", _HELPED),
    "challenge": Mode(
        "challenge",
        _HELPED | {"resumed", "timeout", "second_try", "past_day"},
        "Friend challenge",
        scored=True,
    ),
    "ranked": Mode(
        "ranked",
        frozenset(),
        "Ranked",
        helps=False,
        seed_shown="at_the_end",
        timer="normal",
        pause_covers=True,
        resumed_sets_best_time=True,
        rated=True,
    ),
    "pass_and_play": Mode("casual", frozenset(), helps=False, in_statistics=False),
    "together": Mode(
        None, frozenset(), helps=False, seed_shown="at_the_end", in_statistics=False, remote=True
    ),
    "arcade": Mode(
        "arcade",
        frozenset({"chosen_seed"}),
        "Arcade",
        helps=False,
        seed_shown="never",
        timer="off",
        in_statistics=False,
    ),
    # "Try from here" may branch off a ranked match that is still going, so it keeps the seed back.
    "trial": Mode(None, frozenset({"trial"}), seed_shown="never", in_statistics=False),
}
