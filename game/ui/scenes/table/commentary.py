"""What the table says about a round being played: remarks, tips, timeouts and the verdict."""

from functools import partial

from ....play.chatter import remarks
from ....play.table.view import TableView
from ....text import say
from ...drawing import motion
from ..context import Context
from .flourishes import draw_own_win, draw_verdict
from .landings import Events
from .presenter import Presenter
from .tips import tip_for


class Commentary:
    def __init__(self, context: Context, presenter: Presenter) -> None:
        self._context, self._effects = context, presenter.effects
        self.tip: str | None = None
        presenter.on_landing.append(self._landed)
        presenter.on_dealt.append(self._dealt)
        self._offer_a_tip(presenter.shown)

    def note_timeouts(self, before: TableView, view: TableView) -> None:
        seats = [seat for seat in range(len(view.players)) if view.has_one_here([seat])]
        timed_out = any(view.strikes[seat] > before.strikes[seat] for seat in seats)
        if timed_out and not (view.result or view.watching):
            self._context.sounds.play("refusal")
            out = len(view.out) > len(before.out)
            self._context.notices.show(say("table-out_notice" if out else "table-timeout_notice"))

    def turn_tips_off(self) -> None:
        self.tip = None
        self._context.profile.change_settings(tips=False)

    def _dealt(self, view: TableView) -> None:
        if not view.round.pile[1:]:
            self._remark(view, since=0)

    def _landed(self, events: Events, view: TableView) -> None:
        if events:
            self._remark(view, since=len(view.round.log) - len(events))
        if events and view.round.outcome:
            self._give_the_verdict(view)
        self._offer_a_tip(view)

    def _offer_a_tip(self, view: TableView) -> None:
        settings = self._context.profile.settings
        if settings.tips and not view.watching and (new := tip_for(view.round, settings.tips_seen)):
            self.tip = new
            self._context.profile.change_settings(tips_seen=(*settings.tips_seen, new))

    def _remark(self, view: TableView, since: int) -> None:
        heard = self._context.profile.settings.chatter and self._effects.pace.factor
        fresh = [one for one in remarks(view) if one.place >= since] if heard else []
        if fresh and not view.cover:
            self._effects.speak(fresh[-1].seat, say(fresh[-1].line), alone=True)
            self._context.sounds.speak(fresh[-1].character)

    def _give_the_verdict(self, view: TableView) -> None:
        """The hands turn over by themselves. This says who won."""
        seen, stage, pace = view.round, self._effects.stage, self._effects.pace
        assert seen.outcome
        draw, at = draw_verdict, (stage.center[0], stage.prompt_middle)
        if stage.viewer(seen) in seen.outcome.winners and not seen.counts[seen.seat]:
            draw, at = draw_own_win, stage.spot(seen, seen.seat).fan
        verdict = partial(draw, text=view.headlines[0], at=at, pace=pace)
        self._effects.animations.add(verdict, pace.wait(2 * motion.ROUND_END))
        self._context.sounds.play("win" if view.has_one_here(seen.outcome.winners) else "loss")
