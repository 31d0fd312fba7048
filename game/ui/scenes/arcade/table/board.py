"""What stands round a chain table and is only looked at: the score, the sum, the charms."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from .....engine import View
from .....engine.chain_moves import chain_table
from .....engine.chains.charms import CHARMS, MOST_CHARMS
from .....engine.chains.parts import HOST, Bonus
from .....engine.chains.score import Beat
from .....engine.chains.twists import TWISTS
from .....play.modes.arcade.hosts import HOSTS
from .....play.table.view import TableView
from .....text import labeled, say
from .....text.chains import bonus_text, charm_now, charm_words, twist_words
from .....text.phrases import figure
from ....cards.images import Face, draw_card
from ....drawing import shouts
from ....drawing.canvas import SMALL, Canvas
from ....drawing.layout import row
from ....drawing.motion import Pose
from ....drawing.shouts import GILT, ICE, MINT, Shout
from ....drawing.signs import NIGHT, draw_glow, draw_marquee
from ....drawing.theme import CLEAR, CREAM, GOLD, INK, RED, ROSE, WHITE, faded
from ....widgets import Drawing, Label, Widget
from ....widgets.chips import draw_bar
from ...table.center import card_rect, draw_caption
from ...table.effects import Effects
from ..parts import draw_charm, draw_empty_slot
from .counting import added_by, total_shout
from .stage import CHARM_SIZE, ChainStage

_COUNTING = 9
"""The share of the gap to the true score that the sign closes in a second, as it were."""


class Board:
    def __init__(self, effects: Effects, score: int) -> None:
        self._effects, self._on_the_sign = effects, score

    def step(self, seconds: float, score: int) -> bool:
        gap = score - self._on_the_sign
        rolls = self._effects.pace.travel(1) and gap > 3
        self._on_the_sign += round(gap * min(1, _COUNTING * seconds)) + 1 if rolls else gap
        return bool(gap)

    def widgets(
        self, canvas: Canvas, stage: ChainStage, view: TableView, beats: Sequence[Beat]
    ) -> Iterator[Widget]:
        """`beats` are those of the chain that is laid out, as far as it has been counted."""
        seen, (table, progress) = view.round, chain_table(view.round)
        sign, turns = stage.left(64, 140), stage.left(210, 56)
        name = say("chain-score_spoken", score=progress.score, target=table.target)
        draw = partial(self._draw_sign, sign, table.target, beats[-1].score if beats else 0)
        yield Drawing("score", sign, name, draw=draw, tab_stop=True)
        name = say("chain-turns_left", count=progress.turns_left)
        draw = partial(_draw_turns, turns, name, progress.turns_left, table.terms.turns)
        yield Drawing("turns", turns, name, draw=draw, tab_stop=True)
        host, look = view.players[HOST], partial(Label, size=SMALL, fill=canvas.theme.plate)
        if table.twist != "plain":
            text = twist_words(table.twist, host.name)[1]
            height = min(92, canvas.text_height(text, turns.width - 24, SMALL) + 14)
            is_off = table.twist_in_force is not TWISTS[table.twist]
            rect, color = stage.left(272, height), None if is_off else ROSE
            yield look("twist", rect, text, color=color, quiet=True, padding=(12, 7), wraps=True)
        yield from self._host(canvas, stage, view)
        yield from self._piles(stage, seen)
        for slot in range(len(table.charms)):
            draw = partial(self._draw_charm, stage.charm(slot), seen, slot, beats)
            name = labeled(*explanation(seen, slot))
            yield Drawing(f"charm {slot}", stage.charm(slot), name, draw=draw, tab_stop=True)
        for slot in range(len(table.charms), MOST_CHARMS):
            rect = stage.charm(slot)
            yield Drawing(f"slot {slot}", rect, "", draw=partial(draw_empty_slot, rect=rect))

    def _host(self, canvas: Canvas, stage: ChainStage, view: TableView) -> Iterator[Widget]:
        seen, host = view.round, view.players[HOST]
        assert host.character
        habit, shown = say(f"arcade-habits-{HOSTS[host.character].habit}"), seen.exposed[HOST]
        facts = {"name": host.name, "count": seen.counts[HOST], "cards": shown}
        spoken = say("chain-host_shows" if shown else "chain-host", **facts)
        text = labeled(host.name, say("chain-asleep") if chain_table(seen)[1].naps else habit)
        plate = stage.spot(seen, HOST).plate
        plate.inflate_ip(min(620, canvas.measure(text, SMALL) + 30) - plate.width, 0)

        def draw(canvas: Canvas) -> None:
            is_close = seen.counts[HOST] == 1
            canvas.plate(plate, RED if is_close else canvas.theme.panel, 15)
            canvas.text(text, plate.center, SMALL, "medium", WHITE, "center", plate.width - 24)

        yield Drawing("host", plate, f"{spoken}. {habit}", draw=draw, tab_stop=True)

    def _piles(self, stage: ChainStage, seen: View) -> Iterator[Widget]:
        stock, pile = card_rect(stage.stock), card_rect(stage.pile)
        left = say("table-left", count=seen.stock_count)

        def draw_stock(canvas: Canvas) -> None:
            draw_card(canvas, None, stage.stock)
            draw_caption(canvas, left, (stock.centerx, stock.bottom - 24))
            for number, card in enumerate(seen.coming):
                pose = Pose(stock.left + 30 + 50 * number, stock.bottom + 52, 60)
                draw_card(canvas, Face.of(card, seen.rules), pose)

        def draw_suit(canvas: Canvas) -> None:
            if self._effects.dealt and not seen.rank:
                size = 2 * round(27 * (1 + 0.25 * self._effects.swell("suit")))
                canvas.disc(pile.midright, size, CREAM, GOLD, 3)
                canvas.suit(seen.suit, pile.midright, size * 0.56)

        coming = say("chain-coming", cards=seen.coming) if seen.coming else left
        yield Drawing("stock", stock, labeled(say("table-stock"), coming), draw=draw_stock)
        name = f"{say('table-pile', card=seen.top)}. {say('table-in_play', suit=seen.suit)}"
        yield Drawing("pile", pile, name, draw=draw_suit, above=True, tab_stop=True)

    def sum(
        self, stage: ChainStage, seen: View, beats: Sequence[Beat], total: bool
    ) -> Iterator[Widget]:
        """The points times the multiplier, and the `total` unless it is in flight."""
        progress, effects = chain_table(seen)[1], self._effects
        if doublings := progress.held_up + progress.drumrolls:
            rect, text = stage.right(520, 32), say("chain-doubled", times=2**doublings)
            look = partial(Label, size=SMALL, face="bold", color=INK, fill=MINT[1], centered=True)
            yield look("doubled", rect, text, live=True)

        area, last = stage.right(478, 150), beats[-1] if beats else None
        points, multiplier = (last.points, last.multiplier) if last else (0, 0)
        boxes = row(area.move_to(height=76), 128, None, gap=28)

        def draw(canvas: Canvas) -> None:
            if last and not canvas.plain:
                shouts.draw_rays(canvas, area.center, 400, 0.7)
            figures = ("points", points, CREAM), ("multiplier", multiplier, GOLD)
            for box, (name, value, fill) in zip(boxes, figures, strict=True):
                swell = round(3 * effects.swell(name))
                canvas.plate(box.inflate(3 * swell, 3 * swell), fill, 18)
                at, text = (box.centerx, box.top + 30), figure(value, 5)
                canvas.text(text, at, 38, "black", INK, "center", box.w - 12, 1 + swell / 20)
                with canvas.in_usual_text():
                    at = box.centerx, box.bottom - 14
                    canvas.text(say(f"chain-{name}"), at, SMALL, "medium", INK, "center", box.w - 8)
            Shout("×", 30, ICE, 0).draw(canvas, (boxes[0].right + 14, boxes[0].centery))
            if last and total:
                total_shout(last.score).draw(canvas, (area.centerx, area.bottom - 36))

        name = say("chain-sum", points=points, multiplier=multiplier, score=points * multiplier)
        yield Drawing("sum", area, name, draw=draw, live=total)

    def _draw_sign(self, rect: FRect, target: int, to_come: int, canvas: Canvas) -> None:
        score, zoom = self._on_the_sign, 1 + round(self._effects.swell("score") * 3) / 20
        draw_marquee(canvas, rect, 15)
        inner = rect.inflate(-56, 0)
        at = rect.centerx, rect.top + 47
        canvas.text(figure(score, 9), at, 42, "black", CREAM, "center", inner.width, zoom)
        bar = FRect(inner.left, rect.top + 76, inner.width, 13)
        draw_bar(canvas, bar, min(1, score / target), min(1, (score + to_come) / target))
        goal = say("chain-of_target", target=figure(target))
        canvas.text(goal, (rect.centerx, rect.top + 107), 17, "semibold", GOLD, "center", inner.w)

    def _draw_charm(
        self, rect: FRect, seen: View, slot: int, beats: Sequence[Beat], canvas: Canvas
    ) -> None:
        table, effects = chain_table(seen)[0], self._effects
        own = [beat for beat in beats if beat.slot == slot]
        at = rect.move(0, -round(14 * effects.swell(("charm", slot))) - (6 if own else 0)).center
        if effects.progress(("lit", slot)) < 1:
            draw_glow(canvas, at, 2.2 * CHARM_SIZE, GOLD)
        draw_charm(canvas, table.charms[slot].charm, at, CHARM_SIZE)
        if _is_silenced(seen, slot):
            canvas.disc(at, CHARM_SIZE, faded(NIGHT, 170), CLEAR)
            canvas.icon("cross", at, 34, ROSE)
        if own:
            again = own[0].source == "again"
            text = say("chain-shout-again") if again else bonus_text(added_by(own))
            ink = ICE if again or added_by(own).points else GILT
            size = min(22, 92 // len(text))
            Shout(text, size, ink, 0).draw(canvas, (at[0], rect.top - 24))


def _is_silenced(seen: View, slot: int) -> bool:
    """One that only widens links has no score to lose."""
    table, progress = chain_table(seen)
    charm = CHARMS[table.charms[slot].charm]
    return table.silenced(progress.turn) == slot and (charm.scores or bool(charm.copies))


def explanation(seen: View, slot: int) -> tuple[str, str]:
    table, progress = chain_table(seen)
    charms = [held.after(progress.occasions) for held in table.charms]
    name, text = charm_words(charms[slot].charm)
    now = say("chain-silenced") if _is_silenced(seen, slot) else ""
    return name, "\n".join(filter(None, [text, now or charm_now(charms, slot)]))


def draw_cards_points(canvas: Canvas, poses: Sequence[Pose], beats: Sequence[Beat]) -> None:
    """Over each card that has been counted, all the points that it has brought."""
    room = poses[1].x - poses[0].x if poses[1:] else poses[0].width
    for place, pose in enumerate(poses):
        if own := [beat for beat in beats if beat.place == place]:
            text = bonus_text(Bonus(added_by(own).points))
            shout = Shout(text, int(min(26, 1.5 * room / len(text))), ICE, 0)
            shout.draw(canvas, (pose.x - max(0, pose.width - room) / 2, pose.y - 0.82 * pose.width))


def _draw_turns(rect: FRect, name: str, left: int, usual: int, canvas: Canvas) -> None:
    canvas.plate(rect, canvas.theme.panel)
    color = ROSE if left <= 1 else GOLD
    canvas.text(name, (rect.centerx, rect.top + 16), SMALL, "bold", color, "center", rect.w - 20)
    bulbs = max(left, usual)
    step = min(28, (rect.width - 24) / bulbs)
    for bulb in range(bulbs):
        at = rect.centerx + (bulb - (bulbs - 1) / 2) * step, rect.bottom - 17
        is_lit = bulb >= bulbs - left
        canvas.disc(
            at, 19, CREAM if is_lit else canvas.theme.raised(0.4), GOLD if is_lit else None, 3
        )
