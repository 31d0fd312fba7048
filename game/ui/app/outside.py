"""Links and files that are pasted, dropped, or given on the command line."""

from functools import partial

from ...net.protocol.links import is_web_address
from ...play.modes.challenge import Challenge, parse_link
from ...play.modes.links import is_link, kind_of_link
from ...play.modes.rule_sets import RuleSet, parse_rules_link
from ...play.profile.records import RecordFile, open_record, path_in
from ...text import say
from ..scenes.context import Context
from ..scenes.special_cards import GlanceScene
from .stack import SceneStack
lazy from ..scenes.challenge.scene import ChallengeScene
lazy from ..scenes.replay import ReplayScene


class Outside:
    def __init__(self, context: Context, stack: SceneStack) -> None:
        self._context, self._stack = context, stack

    def open_text(self, text: str) -> None:
        """Pasted text is a link, unless it is a file's address."""
        self._open(text, is_file=text.strip().lower().startswith("file:"))

    def open_link_or_file(self, text: str) -> None:
        self._open(text, is_file=not (is_link(text) or is_web_address(text)))

    def _open(self, text: str, is_file: bool) -> None:
        try:
            if is_file:
                self._open_record(open_record(path_in(text)))
            elif is_web_address(text) and not is_link(text):
                self._context.together.open_address(text, asked_for=False)
            elif kind_of_link(text) == "rules":
                self._offer_rules(parse_rules_link(text))
            else:
                self._open_challenge(parse_link(text))
        except ValueError as error:
            self._context.notices.show(str(error))

    def _open_record(self, file: RecordFile) -> None:
        if isinstance(self._stack.top, ReplayScene):
            self._stack.pop()
        self._context.go.replay(file)

    def _open_challenge(self, friend: Challenge) -> None:
        if isinstance(self._stack.top, ChallengeScene):
            self._stack.pop()
        self._stack.push(ChallengeScene(self._context, friend))

    def _offer_rules(self, rule_set: RuleSet) -> None:
        keep = partial(self._keep_rules, rule_set)
        self._stack.push(GlanceScene(self._context, rule_set.name, rule_set.rules, keep))

    def _keep_rules(self, rule_set: RuleSet) -> None:
        profile = self._context.profile
        try:
            profile.settings = profile.settings.with_rule_set_added(rule_set)
        except ValueError as error:
            self._stack.top.refuse(str(error))
        else:
            self._context.notices.show(say("editor-added", name=rule_set.name))
