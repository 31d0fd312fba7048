"""What a start of the game asks for."""

import json
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from .modes.house_rules import GameName
from .player import Level
from .profile.settings import Settings


class Launch(NamedTuple):
    opening: str | None = None
    game: GameName | None = None
    players: int | None = None
    level: Level | None = None
    seed: int | None = None
    resume: bool = False
    fullscreen: bool = False
    arcade: bool = False

    def encode(self) -> bytes:
        return json.dumps(self).encode()  # which, unlike msgspec, takes any file's name

    @classmethod
    def decode(cls, raw: bytes) -> Launch | None:
        """None if it came from a release that this one doesn't understand."""
        try:
            return msgspec.convert(json.loads(raw), cls)
        except ValueError:
            return None

    def applied_to(self, settings: Settings) -> Settings:
        """Its choices are remembered, as the menu's are."""
        settings = replace(settings, fullscreen=self.fullscreen or settings.fullscreen)
        settings = settings.choosing(self.game) if self.game else settings
        settings = settings.with_players(self.players) if self.players else settings
        return settings.with_level(self.level) if self.level else settings
