"""The house-rules page: its tabs, the options that aren't about a card, and keeping the result."""

from collections.abc import Iterator
from functools import partial

from ....engine import BadOption
from ....engine.rules import OptionValue
from ....play.modes.house_rules import differences, house_rules
from ....text import say
from ....text.rules import bad_option_text, changes_text, option_text, wild_ranks
from ...drawing.canvas import SMALL
from ...drawing.layout import column, equal, row
from ...drawing.theme import GOLD, ROSE
from ...widgets import Button, Choice, Hairline, Label, Panel, Widget
from ..base import BODY_AREA, HEADER, Scene
from ..context import Context
from ..form import Field, choice_field
from .card_editor import CardEditor

_OPTIONS = {
    "playing": ("several", "last_card_call", "jump_in", "wild_on_wild", "plain_finish"),
    "drawing": ("draw", "play_drawn", "force_play", "recycle", "tie"),
    "attacks": ("stacking", "play_after_debt", "answer_skips", "opening_acts", "strict_draw_four"),
    "dealing": ("hand", "countdown", "match", "opening", "first"),
}
_CHANGES, _PAGE, _BAR = column(BODY_AREA.inflate(0, 12).move(0, -6), 28, None, 50, gap=10)
_ROWS = column(_PAGE.inflate(-52, -16), *equal(5), gap=0)


class HouseRulesScene(Scene):
    default_id = "tab"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tab = "cards"
        self._editor = CardEditor(self._set, self._field)
        self._refused: dict[str, str] = {}
        """The option that couldn't be changed, and why."""

    def build(self) -> Iterator[Widget]:
        settings, turn = self.settings, partial(setattr, self, "_tab")
        tabs = row(HEADER.inflate(0, 2), None, 560)[1]
        labels = {tab: say(f"editor-tab-{tab}") for tab in ("cards", *_OPTIONS)}
        yield Choice(
            "tab", tabs, say("widgets-page"), labels=labels, chosen=self._tab, on_choose=turn
        )
        if self._tab == "cards":
            yield from self._editor.widgets(settings.rules, _PAGE)
        else:
            yield Panel(_PAGE)
            yield from self._questions([*filter(settings.rules.matters, _OPTIONS[self._tab])])
        changed = house_rules(settings.game, settings.rules)
        text = changes_text(changed) if changed else say("editor-unchanged", game=settings.game)
        yield Label("changes", _CHANGES, text, size=17, color=GOLD if changed else None, live=True)
        yield from self._keeping()
        own = settings.rule_set
        title = own.name if own else say("editor-heading", game=settings.game)
        yield from self.page_header(title, width=410)

    def _questions(self, options: list[str]) -> Iterator[Widget]:
        if not options:
            yield Label("none", _PAGE, say("editor-no_attacks"), quiet=True, centered=True)
        for option, cell in zip(options, _ROWS, strict=False):
            field, text = self._field(option), option_text(option)
            line, note, example = column(cell.inflate(0, 90 - cell.height), 42, 24, 24, gap=0)
            question, control = row(line, None, field.control_width, gap=8)
            if option != options[0]:
                yield Hairline(cell)
            yield Label(f"{option} name", question, text.question, size=20, face="semibold")
            yield field.control(control)
            color = ROSE if field.refused else None
            yield Label(
                f"{option} note",
                note,
                field.explanation,
                size=SMALL,
                color=color,
                live=field.refused,
            )
            said = say("editor-example", example=text.example)
            yield Label(f"{option} example", example, said, size=SMALL, quiet=True)

    def _field(self, option: str) -> Field:
        chosen, text = self.settings.rules.options[option], option_text(option)
        words = text.name, self._refused.get(option) or text.notes[chosen]
        field = choice_field(option, words, text.labels, chosen, partial(self._set, option))
        return field._replace(refused=option in self._refused)

    def _set(self, option: str, value: OptionValue) -> None:
        self._refused, before = {}, wild_ranks(self.settings.rules)
        try:
            self.change(self.settings.with_options(**{option: value}))
        except BadOption as error:
            self.context.sounds.play("refusal")
            self._refused = {option: bad_option_text(error)}
        now = wild_ranks(self.settings.rules)
        if lost := [rank for rank in before if rank not in now]:
            self.context.notices.show(say("editor-wild_changed", now=now, lost=lost))

    def _keeping(self) -> Iterator[Widget]:
        settings, go, (note, name, share, drop) = (
            self.settings,
            self.go,
            row(_BAR, None, 220, 170, 130),
        )
        changed = bool(differences(settings.game, settings.rules).keys() - {"players"})
        key = "kept" if settings.rule_set else "remembered" if changed else "plain"
        yield Label("kept", note, say(f"editor-{key}", game=settings.game), size=17)
        naming = partial(go.open, "rules_name")
        if settings.rule_set:
            yield Button("name", name, say("editor-rename"), naming)
            delete = partial(
                go.ask, "delete_rules", partial(self.change, settings.without_the_rule_set())
            )
            yield Button(
                "share", share, say("share-copy_link"), partial(self._copy, settings.rule_set.link)
            )
            yield Button("delete", drop, say("editor-delete"), delete)
        else:
            yield Button(
                "name",
                name.union(share),
                say("editor-name"),
                naming,
                enabled=changed,
            )
            reset = partial(self.change, settings.with_plain_rules())
            yield Button("reset", drop, say("widgets-reset"), reset, enabled=changed)

    def _copy(self, link: str) -> None:
        keys = "message", "copied", "no_clipboard"
        self.copy(*(say(f"editor-{key}", link=link) for key in keys))

    def pasted(self, text: str) -> bool:
        self.go.open_text(text)
        return True
