"""The first table teaches by doing: each tip comes once, and stays for the turn that needs it."""

from .....engine.chain_moves import chain_table
from .....engine.chains.parts import HOST
from .....play.profile.profile import Profile
from .....text import titled
from .turn import Turn


class Tips:
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._shown: tuple[Turn, str] | None = None

    def now(self, turn: Turn, host: str) -> tuple[str, str] | None:
        settings, progress = self._profile.settings, chain_table(turn.seen)[1]
        applies = {
            "chain": True,
            "host_out": turn.seen.counts[HOST] <= 2,
            "hold_up": bool(turn.laid),
            "trade": progress.turn > 2 and turn.may_trade,
        }
        due = (name for name, now in applies.items() if now)
        new = next((name for name in due if f"chains_{name}" not in settings.tips_seen), None)
        if settings.tips and new and not (self._shown and self._shown[0] is turn):
            self._shown = turn, new
            self._profile.change_settings(tips_seen=(*settings.tips_seen, f"chains_{new}"))
        if self._shown and self._shown[0] is turn:
            return titled(f"chain-tips-{self._shown[1]}", name=host)
        return None
