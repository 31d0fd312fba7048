"""Browsers and the desktop game at one table."""

import pytest

from tools.driver import Driver
from tools.guests import Party

NAMES = ("Ana", "Bo", "<img src=x onerror=f>", "Dee", "Eli", "Flo", "Gus", "Hal")


@pytest.fixture
def party(tmp_path):
    game = Driver(tmp_path, speed="instant", tips=False, window_size=(960, 600))
    yield Party(game)
    game.close()


def finish_the_match(party, phones):
    def over():
        for phone in phones:
            phone.step() or phone.next_round()
        return party.snapshot.phase == "over" and all(phone.match_is_over for phone in phones)

    party.play_until(over)
    party.until(lambda: party.game.at_results)
    winner = party.snapshot.players[party.snapshot.result.winners[0]].name
    assert winner in party.game.text
    assert all(winner in phone.page.inner_text("body") for phone in phones)


def seat(party, new_phone, count):
    phones = [new_phone() for _ in range(count)]
    for phone, name in zip(phones, NAMES, strict=False):
        phone.join(str(party.link), name[:20])
    party.until(lambda: len(party.snapshot.people) > count)
    party.start()
    return phones


def test_three_browsers_and_the_game_finish_a_match(party, new_phone):
    party.host(game="switch", options={"match": "100_points"})
    phones = seat(party, new_phone, 3)
    assert NAMES[2][:20] in party.game.text
    finish_the_match(party, phones)


def test_eight_browsers_finish_a_match_at_a_shared_table(party, new_phone):
    party.host("shared", game="switch", options={"hand": 4})
    phones = seat(party, new_phone, 8)
    assert [player.level for player in party.snapshot.players] == [None] * 8
    finish_the_match(party, phones)
