"""The house-rules page: its tabs, the options that aren't about a card, and keeping the result."""

from collections.abc import Iterator
from functools import partial

from ....engine import BadOption
from ....engine.rules import OptionValue
from ....play.modes.house_rules import differences
from ....text import say
from ....text.results import game_name
from ....text.rules import bad_option_text, option_text
from ...drawing.layout import column, row
from ...widgets import Button, Choice, Label, Widget
from ..base import BODY_AREA, HEADER, Scene
from ..context import Context
from ..form import Field, choice_field, form
from .card_editor import CardEditor

_TABS = {"cards": "Cards", "common": "Common rules", "fine": "Finer points"}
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
        yield Choice("tab", tabs, "Page", labels=_TABS, chosen=self._tab, on_choose=turn)
        if self._tab == "cards":
            yield from self._editor.widgets(settings.rules, _PAGE)
        else:
            fields = [
                self._field(name) for name in _OPTIONS[self._tab] if settings.rules.applies(name)
            ]
            yield from form(fields, _PAGE, rows=(len(fields) + 1) // 2)
        yield from self._keeping()
        own = settings.rule_set
        yield from self.page_header(own.name if own else f"House rules: {game_name(settings.game)}")

    def _field(self, option: str) -> Field:
        chosen, text = self.settings.rules.options[option], option_text(option)
        words = text.name, self._refused.get(option) or text.notes[chosen]
        field = choice_field(option, words, text.labels, chosen, partial(self._set, option))
        return field._replace(refused=option in self._refused)

    def _set(self, option: str, value: OptionValue) -> None:
        self._refused = {}
        try:
            self.change(self.settings.with_options(**{option: value}))
        except BadOption as error:
            self.context.sounds.play("refusal")
            self._refused = {option: bad_option_text(error)}

    def _keeping(self) -> Iterator[Widget]:
        settings, go, (note, name, share, drop) = (
            self.settings,
            self.go,
            row(_BAR, None, 220, 170, 130),
        )
        changed = bool(differences(settings.game, settings.rules).keys() - {"players"})
        key = "kept" if settings.rule_set else "remembered" if changed else "plain"
        yield Label("kept", note, say(f"pages.rules.{key}", game=game_name(settings.game)), size=17)
        naming = partial(go.open, "rules_name")
        if settings.rule_set:
            yield Button("name", name, "Rename", naming)
            delete = partial(
                go.ask, "delete_rules", partial(self.change, settings.without_the_rule_set())
            )
            yield Button("share", share, "Copy link", partial(self._copy, settings.rule_set.link))
            yield Button("delete", drop, "Delete", delete)
        else:
            yield Button(
                "name",
                name.union(share),
                "Name, keep and share these rules",
                naming,
                enabled=changed,
            )
            reset = partial(self.change, settings.with_plain_rules())
            yield Button("reset", drop, "Reset", reset, enabled=changed)

    def _copy(self, link: str) -> None:
        keys = "message", "copied", "no_clipboard"
        self.copy(*(say(f"pages.rules.{key}", link=link) for key in keys))

    def pasted(self, text: str) -> bool:
        self.go.open_text(text)
        return True
