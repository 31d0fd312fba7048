"""A round that a run began before there were chains. It is played out as an ordinary one."""

from ....text import say
from ...drawing.backdrops import Backdrop
from ..match_scene import MatchScene
from ..table.hand_input import HandInput
from ..table.hud import OwnTableHud
from ..table.presenter import Presenter


class OldTableHud(OwnTableHud):
    def __init__(self, scene: MatchScene, presenter: Presenter, hand: HandInput) -> None:
        super().__init__(scene, presenter, hand)
        scene.context.notices.queue(say("arcade-old_table"), first=True)

    @property
    def title(self) -> str:
        return self.presenter.shown.title

    @property
    def backdrop(self) -> Backdrop:
        attempt = self.presenter.shown.attempt
        return Backdrop(attempt.stop.place if attempt else None, at_a_table=True)
