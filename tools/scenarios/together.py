"""Ways to reach each screen of playing together."""

from game.net.protocol import requests
from game.net.protocol.links import Nearby, TableLink

from ..driver import Driver
from ..guests import Party
from .registry import scenario

_FAMILY = ("Grandma", "Zoë", "Νίκος", "Sam", "Alexandra", "Саша", "Kit")


@scenario
def together(game: Driver) -> None:
    game.press("t")


@scenario
def joining(game: Driver) -> None:
    game.press("t", "3")
    link = TableLink("http://127.0.0.1:9", "a")
    game.app.together.nearby = [Nearby(name, link) for name in _FAMILY[:5]]
    game.type("nonsense!")
    game.press("enter")


@scenario
def lobby(game: Driver) -> None:
    party = Party(game)
    party.host(game="switch", computers=1)
    party.invite(*_FAMILY[:3])
    party.invite("Sam", with_key=False)


@scenario
def ranked_lobby(game: Driver) -> None:
    party = Party(game)
    party.host(ranked=True)
    party.invite(*_FAMILY[:4])
    party.start()
    party.play_until(lambda: party.snapshot.phase == "over")
    party.set_up()


@scenario
def guests_table(game: Driver) -> None:
    party = Party(game)
    party.host(game="colors", computers=1)
    party.invite(*_FAMILY[:2])
    party.start()
    party.play_until(lambda: party.snapshot.legal and party.snapshot.revision > 4)
    party.guests[0].table.send(requests.React("nice"))
    party.guests.pop().hang_up()
    party.until(lambda: any(player.absent for player in party.snapshot.players))


def _shared_table(game: Driver, name: str, guests: int, **changes: object) -> Party:
    party = Party(game)
    party.host("shared", game=name, **changes)
    party.invite(*(*_FAMILY, "Max")[:guests])
    party.start()
    party.play_until(lambda: party.snapshot.revision > 6)
    return party


@scenario
def shared_table_for_three(game: Driver) -> None:
    _shared_table(game, "countdown", 3)


@scenario
def shared_table_for_eight(game: Driver) -> None:
    party = _shared_table(game, "pesten", 8)
    party.guests.pop(3).hang_up()
    party.until(lambda: any(player.absent for player in party.snapshot.players))


@scenario
def people_at_the_table(game: Driver) -> None:
    _shared_table(game, "switch", 4, computers=1)
    game.click("people")


@scenario
def results_together(game: Driver) -> None:
    party = Party(game)
    party.host(game="standard")
    party.invite(*_FAMILY[:2])
    party.start()
    party.play_until(lambda: game.at_results)


@scenario
def shared_table_for_five(game: Driver) -> None:
    party = _shared_table(game, "colors", 5)
    party.invite("Kit", with_key=False)
    party.guests[0].table.send(requests.React("nice"))
    party.until(lambda: game.app.scene.find("reaction"))


@scenario
def shared_podium(game: Driver) -> None:
    party = _shared_table(game, "switch", 6, options={"match": "100_points"})
    party.play_until(lambda: party.snapshot.phase == "over" and game.at_results)
