"""Browsers and the desktop game at one table."""

import pytest

from game.engine import Record
from tests.strategies import position
from tools.driver import Driver
from tools.guests import Party

from .playing import expect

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


def test_a_phone_catches_a_missed_call_and_chooses_whose_hand_to_take(
    party, new_phone, monkeypatch
):
    hands = "5R 2B", "7R 4G 6G 1Y", "8Y 9Y"
    state = position(hands, "9R", "1G " * 99, game="party")  # a guest counts the cards
    monkeypatch.setattr(Record, "final_state", lambda record: state)
    party.host("shared", game="party", computers=0)
    ana, bo, third = [new_phone((320, 568)) for _ in range(3)]
    for phone, name in (ana, "Ana"), (bo, "Bo"), (third, "Cy"):
        phone.join(str(party.link), name)
    party.until(lambda: len(party.snapshot.people) == 4)
    party.start()

    ana.tap_card(ana.page.locator(".held[data-playable]"))
    expect(bo.page.locator(".races")).to_contain_text("Your turn")
    expect(third.page.locator(".plate .warning")).to_have_css("color", "rgb(255, 255, 255)")
    third.press("Catch Ana!")
    expect(ana.page.locator(".held")).to_have_count(3)
    expect(bo.page.locator("[data-race]")).to_have_count(0)

    bo.tap_card(bo.page.locator(".held[data-playable]"))
    expect(bo.page.locator(".swaps .name")).to_have_text(["Cy", "Ana"])
    expect(ana.page.locator(".prompt")).to_have_text("Bo is choosing a hand to take.")
    bo.press("Swap with Cy, 2 cards")
    expect(bo.page.locator(".held")).to_have_count(2)
    assert bo.hand == ["8Y", "9Y"]

    assert "Round" not in bo.page.inner_text(".top")
    assert bo.page.locator(".table").evaluate("t => (t.scrollLeft = 20, t.scrollLeft)") == 0


def test_a_phone_on_its_side_and_an_upright_tablet_have_room_for_the_show(party, new_phone):
    party.host("shared", game="standard", computers=0, options={"hand": 4})
    phones = side, tablet = new_phone((844, 390)), new_phone((820, 1180))
    for phone, name in zip(phones, NAMES, strict=False):
        phone.join(str(party.link), name)
    party.until(lambda: len(party.snapshot.people) == 3)
    assert tablet.page.inner_text("#screen").count("Host ·") == 0
    party.start()

    side.page.wait_for_selector(".table")
    side.page.evaluate("""() => new MutationObserver(([{addedNodes: [words]}]) => {
        if (words?.matches(".speech")) window.room = words.offsetTop / words.offsetHeight;
    }).observe(document.querySelector("#flights"), {childList: true})""")
    tablet.page.locator(".actions > button").tap()
    tablet.page.locator(".reactions button").first.tap()
    assert side.page.wait_for_function("() => window.room").json_value() > 1  # to float up into

    finish_the_match(party, phones)
    assert tablet.page.locator(".verdict").bounding_box()["width"] >= 500
