"""Steps with no choice in them, which are taken for the player."""

from ...engine import DRAW, PASS, Action, Phase, View


def automatic_step(view: View, automatic_pass: bool) -> Action | None:
    """The only legal action, if it merely follows on from what came before."""
    if view.legal and view.phase in (Phase.CHAIN, Phase.TRADING):
        return view.legal[-1]  # only an edited save stops halfway through such a turn
    if len(view.legal) != 1:
        return None
    (action,) = view.legal
    drawn = view.phase is Phase.DRAWN
    forced = drawn and view.rules.force_play
    if action is DRAW:
        follows = view.debt > 0 or (drawn and view.rules.draw == "until_playable")
    elif action is PASS:
        follows = forced or automatic_pass or view.phase is Phase.STOPPED
    elif action.kind == "swap":
        follows = True
    else:
        follows = forced and action.card is view.hand[-1]
    return action if follows else None
