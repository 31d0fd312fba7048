"""A table over a network, and keeping the right scene in front of it."""

from collections.abc import Callable
from functools import partial

from ...net.client.bookmarks import Bookmark
from ...net.client.remote_table import RemoteTable
from ...net.protocol import requests
from ...net.protocol.messages import Snapshot
from ...net.reach.services import TunnelState
from ...play.profile.reporting import report_from_a_network_table
from ...text import say, titled
from ..input.commands import Command
from ..scenes.base import Scene
from ..scenes.context import Answer, Context
from ..scenes.together.lobby import LobbyScene
from .running_table import RunningTable
from .screens import SCREENS
from .session import Session
from .stack import SceneStack


class NetworkTable(RunningTable):
    needs_every_tick = True

    def __init__(
        self,
        context: Context,
        session: Session,
        stack: SceneStack,
        remote: RemoteTable,
        hosting: bool,
        remember: Callable[[Bookmark | None], None],
        disconnect: Callable[[], None],
    ) -> None:
        self._context, self._session, self._stack = context, session, stack
        self.remote, self._hosting = remote, hosting
        self._remember, self._disconnect = remember, disconnect
        self._showing = 0
        """Which of the table's deals is on screen, or 0 for its lobby."""
        self._people: Scene | None = None
        self._asking: set[int] = set()
        self._tunnel, self._far_address = TunnelState("closed"), ""

    def scene(self) -> Scene:
        remote = self.remote
        if not remote.snapshot or remote.snapshot.phase == "lobby":
            return LobbyScene(self._context, remote)
        scene = SCREENS[remote.view.mode_name].scene(self._context, remote)
        if remote.view.round.log[1:] and not remote.view.result:  # in the middle of the round
            scene.settle()
        return scene

    def show_people(self) -> None:
        self._people = LobbyScene(self._context, self.remote, over_the_match=True)
        self._stack.push(self._people)

    # Leaving

    def ask_to_leave(self, leave: Callable[[], None]) -> None:
        snapshot, go = self.remote.snapshot, self._context.go
        if not snapshot:
            leave()
        elif self._hosting:
            id, end = "together-stop_hosting", partial(self._say_goodbye, requests.End(), leave)
            answers = [
                Answer(say(f"{id}.keep"), None, Command.BACK),
                Answer(say(f"{id}.stop"), leave, Command.PAUSE),
                Answer(say(f"{id}.end"), end, Command.YES),
            ]
            heading, text = titled(id)
            is_rated = snapshot.setup.ranked and _is_playing(snapshot)
            go.offer(heading, say(f"{id}.ranked") if is_rated else text, answers)
        else:
            playing = _is_playing(snapshot)
            for_good = snapshot.setup.ranked or len(snapshot.players) == 2
            cost = "forfeit_ranked_table" if snapshot.setup.ranked else "forfeit_table"
            question = (cost if for_good else "leave_table") if playing else None
            may_return = playing and not for_good
            go.ask(question, partial(self._say_goodbye, requests.Leave(), leave, may_return))

    def _say_goodbye(
        self,
        request: requests.End | requests.Leave,
        leave: Callable[[], None],
        may_return: bool = False,
    ) -> None:
        self.remote.send(request)
        if (snapshot := self.remote.snapshot) and snapshot.phase in ("playing", "results"):
            # Ending a friendly match is no one's loss.
            self._count_the_round(
                leaving=isinstance(request, requests.Leave) or snapshot.setup.ranked
            )
        if not may_return:
            self._remember(None)
        leave()

    def close(self) -> None:
        self._disconnect()

    # Keeping up

    def tick(self, seconds: float, in_front: bool) -> None:
        remote = self.remote
        if not remote.update(seconds):
            return
        self._stack.top.stale = True
        if remote.ended:
            if not self._hosting:
                self._remember(None)
            self._session.drop(self)
            answers = [Answer(say("dialog-ok"), None, Command.BACK)]
            self._context.go.offer(say("together-closed"), remote.trouble, answers)
        elif remote.snapshot:
            self._follow(remote.snapshot)

    def _follow(self, snapshot: Snapshot) -> None:
        remote, in_the_lobby = self.remote, snapshot.phase == "lobby"
        if remote.link and remote.token:
            self._remember(Bookmark(remote.link, remote.token))
        if not in_the_lobby:
            self._count_the_round()
        if (showing := 0 if in_the_lobby else remote.deals) != self._showing:
            self._showing = showing
            self._stack.remove(self._people)
            self._stack.replace(self.depth, self.scene())
        self.keeps_screen_on = self._hosting and snapshot.seat is None
        self._chime_for_whoever_asks(snapshot)
        if remote.tunnel != self._tunnel:
            self._tell_of_the_tunnel(remote.tunnel)

    def _count_the_round(self, leaving: bool = False) -> None:
        if report := report_from_a_network_table(self.remote.view, leaving):
            self._context.profile.take_in(report)

    def _chime_for_whoever_asks(self, snapshot: Snapshot) -> None:
        asking = {person.id for person in snapshot.people if person.waiting}
        asking |= {claim.person for claim in snapshot.claims}
        if asking - self._asking:
            self._context.sounds.play("turn")
        self._asking = asking

    def _tell_of_the_tunnel(self, tunnel: TunnelState) -> None:
        offer, ok = self._context.go.offer, Answer(say("dialog-ok"), None, Command.BACK)
        if tunnel.reason:
            offer(say("together-afar-failed"), tunnel.reason, [ok])
        elif tunnel.address and self._far_address not in ("", tunnel.address):
            show = Answer(say("together-afar-renamed.show"), self.show_people, Command.YES)
            is_shown = isinstance(self._stack.top, LobbyScene)
            offer(*titled("together-afar-renamed"), [ok] if is_shown else [ok, show])
        self._tunnel = tunnel
        self._far_address = "" if tunnel.stage == "closed" else tunnel.address or self._far_address


def _is_playing(snapshot: Snapshot) -> bool:
    return snapshot.seat is not None and snapshot.phase in ("playing", "results")
