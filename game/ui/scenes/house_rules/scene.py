"""The house-rules page: its tabs, the options that aren't about a card, and keeping the result."""

from collections.abc import Iterator
from functools import partial

from ....engine import BadOption
from ....engine.rules import OptionValue
from ....play.modes.house_rules import differences
from ....text import say
from ....text.rules import bad_option_text, option_text, wild_ranks
from ...drawing.layout import column, row
from ...widgets import Button, Choice, Label, Widget
from ..base import BODY_AREA, HEADER, Scene
from ..context import Context
from ..form import Field, choice_field, form
from .card_editor import CardEditor

_OPTIONS = {
    "common": (
        "draw",
        "stacking",
        "several",
        "last_card_call",
        "plain_finish",
        "hand",
        "countdown",
        "match",
    ),
    "fine": ("force_play", "strict_draw_four", "recycle", "opening", "tie", "first"),
}
_PAGE, _BAR = column(BODY_AREA, None, 50)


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
        tabs = row(HEADER.inflate(0, 2), None, 420)[1]
        labels = {tab: say(f"editor-tab-{tab}") for tab in ("cards", *_OPTIONS)}
        yield Choice(
            "tab", tabs, say("widgets-page"), labels=labels, chosen=self._tab, on_choose=turn
        )
        if self._tab == "cards":
            yield from self._editor.widgets(settings.rules, _PAGE)
        else:
            fields = [
                self._field(name) for name in _OPTIONS[self._tab] if settings.rules.applies(name)
            ]
            yield from form(fields, _PAGE, rows=(len(fields) + 1) // 2)
        yield from self._keeping()
        own = settings.rule_set
        yield from self.page_header(own.name if own else say("editor-heading", game=settings.game))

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
