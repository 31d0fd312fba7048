"""What the menu and the page of games share: both start the game that is chosen."""

from ....play.modes.seeds import parse_seed
from ..base import Scene


class GameStarter(Scene):
    def play(self) -> None:
        text = self.context.seed
        try:
            seed = parse_seed(text) if text.strip() else None
        except ValueError as error:
            self.focus_id = "seed"
            self.refuse(str(error))
        else:
            self.session.start(self.settings.plan(seed))

    def pasted(self, text: str) -> bool:
        if taken := self.focus_id != "seed" or "://" in text:
            self.go.open_text(text)
        return taken
