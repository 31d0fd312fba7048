from itertools import cycle, islice
from pathlib import Path

import pytest

from .playing import HOLD_MOVES, at_first_turn, card_matching, draw_until, expect

AXE = Path(__file__).parents[2] / "tools/web/node_modules/axe-core/axe.min.js"
MOST_LOOKS = 5000
MARKUP = "<img src=x onerror=f()>"


def test_three_phones_finish_a_match_and_play_again(new_phone, server):
    phones = [new_phone((320, 568)), new_phone((390, 844)), new_phone((844, 390))]
    # With no reshuffle the stock runs out, which bounds the match whatever the deal.
    options = {"players": 3, "deck": "short", "hand": 4, "recycle": False}
    link = phones[0].new_table(server, "standard", options=options)
    for phone, name in zip(phones, ("Ada", "Ben", "Cy"), strict=True):
        phone.join(link, name)
    phones[0].press("Start")
    for phone in islice(cycle(phones), MOST_LOOKS):
        if not phone.step() and all(each.match_is_over for each in phones):
            break

    standings = [p.page.locator(".standing .caption b").all_inner_texts() for p in phones]
    assert standings[0] == standings[1] == standings[2]
    assert sorted(standings[0]) == ["Ada", "Ben", "Cy"]
    for phone in phones:
        phone.press("Play again")
    for phone in phones:
        expect(phone.page.locator(".held")).to_have_count(4)


def test_a_reload_returns_to_the_seat_and_a_second_tab_takes_it(new_phone, server):
    phone = new_phone()
    link = at_first_turn(phone, server)
    hand = phone.hand
    phone.page.reload()
    phone.page.wait_for_selector("[data-deciding] .held")
    assert phone.hand == hand

    phone.context.new_page().goto(link)
    phone.press("Play here")
    phone.page.wait_for_selector("[data-deciding] .held")
    assert phone.hand == hand


def test_the_page_comes_back_by_itself_when_the_host_does(phones, new_phone, tmp_path):
    phone = new_phone()
    with phones.serving(tmp_path) as server:
        at_first_turn(phone, server)
        hand = phone.hand
    expect(phone.button("Try now")).to_be_visible()
    with phones.serving(tmp_path, port=int(server.rpartition(":")[2])):
        expect(phone.button("Try now")).to_be_hidden()
        assert phone.hand == hand
        assert phone.step()
        phone.page.goto("about:blank")
    phone.errors[:] = [error for error in phone.errors if "WebSocket connection" not in error]


def test_a_name_is_only_ever_text(new_phone, server):
    owner, guest = new_phone(), new_phone()
    link = owner.new_table(server, "standard")
    owner.join(link, "Ada")
    guest.join(link, typed := MARKUP[:20])
    expect(owner.page.locator(".people")).to_contain_text(typed)
    owner.press("Start")
    expect(owner.page.locator(".seat .name")).to_have_text(typed)
    guest.press("React")
    guest.page.locator(".reactions button").first.tap()
    expect(owner.page.locator("#spoken")).to_contain_text(f"{typed}: ")
    assert not owner.shows("img[src=x]")

    owner.press("Menu")
    owner.press(f"Remove {typed}")
    expect(owner.page.locator("#sheet-title")).to_have_text(f"Remove {typed}?")
    owner.press("Remove")
    expect(guest.page.locator("h2")).to_have_text("You are no longer at the table")


def test_a_tap_is_answered_at_once_sent_once_and_undone_if_refused(new_phone, server):
    phone = new_phone(motion=True)
    at_first_turn(phone, server)
    card = card_matching(phone, ".held[data-playable]:not([data-key^='8'])")
    name, hand = card.get_attribute("aria-label").removesuffix(", playable"), phone.hand
    phone.page.evaluate(HOLD_MOVES)
    phone.tap_card(card)
    assert phone.shows(f".laid [aria-label='On the pile: {name}']")
    assert len(phone.hand) == len(hand) - 1

    phone.tap_card(phone.page.locator(".held").first)
    phone.page.tap(".stock")
    assert phone.page.evaluate("held.length") == 1

    phone.page.evaluate("release({action: 'call'})")
    expect(phone.page.get_by_role("alert")).to_contain_text("no last-card call")
    assert phone.hand == hand


def test_a_card_that_does_not_fit_stays_and_the_host_says_why(new_phone, server):
    phone = new_phone()
    at_first_turn(phone, server)
    card = card_matching(phone, ".held[data-dimmed]")
    hand = phone.hand
    phone.tap_card(card)
    expect(phone.page.get_by_role("alert")).to_contain_text("doesn't match")
    assert phone.hand == hand


def test_thirty_cards_scroll_without_playing_and_the_last_can_be_picked(new_phone, server):
    phone = new_phone((320, 568))
    at_first_turn(phone, server, hand=10, jokers=True)
    draw_until(phone, lambda: len(phone.hand) >= 30 and phone.shows(".held[aria-label*=wild]"))
    phone.page.evaluate(HOLD_MOVES)
    scroller = phone.page.locator(".scroller")
    scroller.evaluate("scroller => scroller.scrollTo(0, 0)")
    box = scroller.bounding_box()
    touch = phone.context.new_cdp_session(phone.page)
    points = [[{"x": x, "y": box["y"] + box["height"] / 2}] for x in (240, 200, 140, 80)]
    kinds = ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"]
    for kind, fingers in zip(kinds, [*points, []], strict=True):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    phone.page.wait_for_function("() => document.querySelector('.scroller').scrollLeft > 50")
    assert phone.page.evaluate("held") == []

    wild = phone.hand[-1]
    phone.page.locator(".held").last.press("Enter")
    phone.press("Hearts")
    assert [move["action"] for move in phone.page.evaluate("held")] == [f"{wild}:H"]


def test_the_owner_makes_a_table_and_sets_it_up(new_phone, server):
    phone = new_phone()
    page = phone.page
    phone.open(server)
    page.get_by_role("button", name="Mau-Mau").tap()
    phone.press("Join the table")
    expect(page.locator("h1")).to_have_text("Mau-Mau")
    expect(page.get_by_label("The table's link")).to_have_value(page.url)

    seats = page.locator(".people li").count()
    phone.press("Add a computer")
    expect(page.locator(".people li")).to_have_count(seats + 1)
    page.get_by_label("Their level").select_option(label="Easy")
    expect(page.locator(".people li").last).to_contain_text("Easy")

    phone.press("Change rules")
    page.get_by_label("Rules link").fill("nonsense")
    phone.press("Use")
    expect(page.get_by_role("alert")).to_be_visible()
    page.get_by_label("Add a rank or card").select_option(label="Kings")
    page.get_by_label("What Kings does").select_option(label="Reverse")
    phone.press("Make Sevens plain")
    expect(page.locator(".specials")).not_to_contain_text("Sevens")
    expect(page.locator(".specials")).to_contain_text("Kings")


def test_a_seat_that_was_handed_over_can_be_taken_back(new_phone, server):
    owner, guest = new_phone(), new_phone()
    link = owner.new_table(server, "standard", options={"players": 3, "first": "you"})
    owner.join(link, "Ada")
    guest.join(link, "Ben")
    owner.press("Start")
    while owner.page.wait_for_selector(".table") and owner.step():
        pass
    owner.press("Menu")
    owner.press("Let a computer play for Ben")
    guest.press("Take my seat back")
    expect(guest.page.locator(".own")).not_to_contain_text("Computer")


def test_the_page_works_without_storage(new_phone, server):
    phone = new_phone()
    phone.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('No.'); }})"
    )
    at_first_turn(phone, server)
    assert phone.step()


def test_the_lobby_of_a_full_table_takes_under_300_kb(new_phone, server, record_property):
    phone = new_phone((1280, 2000))
    phone.join(phone.new_table(server, "switch", options={"players": 8}), "Ada")
    sizes = phone.page.evaluate("""async () => {
        await Promise.all([...document.images].map(picture => picture.decode()));
        await document.fonts.ready;
        const needed = performance.getEntries().filter(({name}) => !/art.(place|sound)/.test(name));
        return needed.map(entry => entry.transferSize ?? 0);
    }""")
    record_property("bytes", sum(sizes))
    assert 100_000 < sum(sizes) < 280_000  # the rest is for headers and the socket


@pytest.mark.skipif(not AXE.exists(), reason="axe-core is missing: run `npm install` in tools/web.")
def test_axe_finds_nothing_serious_on_any_screen(new_phone, server):
    phone, found = new_phone(), {}
    phone.context.add_init_script(path=AXE)

    def check(selector):
        phone.page.wait_for_selector(selector)
        report = phone.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
        for fault in report["violations"]:
            if fault["impact"] in ("serious", "critical"):
                found[selector, fault["id"]] = [node["html"] for node in fault["nodes"]]

    def check_sheet(opener, selector):
        phone.press(opener)
        check(f"dialog {selector}")
        phone.press("Close")

    phone.open(server)
    check(".game")
    options = {"players": 3, "deck": "short", "hand": 4, "recycle": False, "first": "you"}
    phone.open(phone.new_table(server, "standard", options=options))
    check(".identity")
    phone.press("Join the table")
    check(".lobby")
    check_sheet("Change rules", "select")
    phone.press("Start")
    check("[data-deciding]")
    check_sheet("Menu", ".people")
    check_sheet("Rules", ".specials")
    check_sheet("Moves", ".moves")
    while phone.page.wait_for_selector("[data-deciding], .results") and phone.step():
        pass
    check(".results")
    phone.press("Menu")
    phone.press("End the table")
    phone.press("End it")
    check(".notice")
    assert found == {}
