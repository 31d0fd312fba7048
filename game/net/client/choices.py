"""The name and the game that the player has chosen on the usual pages, as requests to a host."""

from ...play.modes.house_rules import differences
from ...play.player import Person
from ...play.profile.settings import Settings
from ..protocol import requests


def own_person(settings: Settings) -> Person:
    return next(iter(settings.people), Person())


def joining(settings: Settings, token: str | None, watch: bool) -> requests.Join:
    me = own_person(settings)
    return requests.Join(requests.VERSION, None, me.name, token, me.portrait, watch=watch)


def chosen_rules(settings: Settings) -> requests.SetUp:
    options = differences(settings.game, settings.rules)
    options.pop("players", None)
    name = settings.rule_set.name if settings.rule_set else ""
    return requests.SetUp(settings.game, options, name=name)


def new_table(settings: Settings) -> requests.NewTable:
    rules = chosen_rules(settings)
    # The first place is everyone's, and a party deserves a bigger one unless another was chosen.
    place = None if settings.place == Settings().place else settings.place
    return requests.NewTable(rules.game, rules.options, name=rules.name, place=place, grows=True)
