"""What phones and fingers really do: mangled links, double taps, locked screens, lost pictures."""

import pytest

from .playing import HOLD_MOVES, at_first_turn, card_matching, draw_until, expect, finish_round

SHORT = {"deck": "short", "hand": 4, "recycle": False, "first": "you"}

RECORD_REQUESTS = """{
    const send = WebSocket.prototype.send;
    window.sent = [];
    WebSocket.prototype.send = function (text) {
        if (!/"(ping|log|join)"/.test(text)) sent.push(text);
        window.socket = this;
        send.call(this, text);
    };
}"""
CAUGHT_UP = """() => new Promise(done => {
    socket.addEventListener("message", ({data}) => data.includes('"pong"') && done());
    setTimeout(() => socket.send('{"type": "ping"}'), 80);  // the host takes only 20 a second
})"""
OUTCOME = """() => [sent.length, document.querySelector("dialog[open] h2")?.textContent,
    !!document.querySelector(".picker"), document.querySelector("[aria-pressed]")?.ariaPressed]"""


def pair(new_phone, server, size=(390, 844), **options):
    owner, guest = new_phone(size), new_phone(size)
    for phone in owner, guest:
        phone.context.add_init_script(RECORD_REQUESTS)
    link = owner.new_table(server, "standard", options={"players": 2, **SHORT, **options})
    owner.join(link, "Ada")
    guest.join(link, "Ben")
    return owner, guest, link


def test_a_link_gives_a_seat_whatever_a_chat_app_did_to_it(new_phone, server):
    phone = new_phone()
    manglings = [
        *(lambda link, end=end: link + end for end in (".", ")", ">", "%20", "?utm_source=x")),
        lambda link: link.replace("#", "%23"),
        lambda link: link.replace("#", "/#"),
        lambda link: link.replace("#", "?utm_source=x#"),
        lambda link: server + link.removeprefix(server).upper(),
    ]
    for mangle in manglings:
        link = phone.new_table(server, "standard")
        phone.join(mangle(link), "Ada")
        assert phone.page.url == link


@pytest.mark.parametrize("path", ["/t/", "/t", "/t/0123456789#0123456789abcdef"])
def test_a_dead_link_says_so_at_once_and_leads_on(new_phone, server, path):
    phone = new_phone()
    phone.open(server + path)
    expect(phone.page.locator("h2")).to_have_text("No such table")
    phone.page.get_by_role("link", name="Start a new table").tap()
    phone.page.wait_for_selector(".game")


def test_after_a_removal_the_owners_address_bar_and_join_again_both_work(new_phone, server):
    owner, guest, link = pair(new_phone, server, players=4)
    new_phone().join(link, "Cy")
    owner.press("Remove Cy")
    owner.press("Remove")
    owner.page.wait_for_function("old => location.href !== old && !history.state?.sheet", arg=link)
    new_phone().join(owner.page.url, "Di")
    for name in "Menu", "Leave the table", "Leave", "Join again":
        guest.press(name)
    expect(guest.page.locator(".people")).to_contain_text("Di")


def test_no_control_does_a_second_thing_when_tapped_twice(new_phone, server):
    owner, guest, _ = pair(new_phone, server, last_card_call=True, several=True, hand=7)
    page, tapped = owner.page, set()

    def twice(control, corner=False):
        control.evaluate("one => one.scrollIntoView({block: 'center', inline: 'nearest'})")
        box, repeats = control.bounding_box(), control.get_attribute("data-repeats") is not None
        tapped.add(control.get_attribute("aria-label") or control.inner_text())
        spot = box["x"] + (14 if corner else box["width"] / 2), box["y"] + box["height"] / 3
        page.touchscreen.tap(*spot)
        page.evaluate(CAUGHT_UP)
        if control.and_(page.locator(":text-is('Change game')")).count() and owner.shows(".lobby"):
            page.wait_for_selector("dialog .game")
        once = page.evaluate(OUTCOME)
        repeats &= page.evaluate(
            "([x, y]) => !!document.elementFromPoint(x, y).closest('[data-repeats]')", spot
        )
        page.evaluate("window.tapGap = 150")
        page.touchscreen.tap(*spot)
        page.evaluate("window.tapGap = undefined")
        page.evaluate(CAUGHT_UP)
        assert repeats or page.evaluate(OUTCOME) == once, tapped

    def every_control_but(last):
        names = page.locator(
            "#screen button:enabled:not(.held, .stock, .more, [data-action])"
        ).evaluate_all("all => all.map(one => one.ariaLabel ?? one.textContent)")
        for name in [name for name in names if name not in last]:
            twice(owner.button(name).first)
            if owner.shows("dialog[open]"):
                twice(owner.button("Close"))

    twice(page.get_by_role("switch"))
    assert page.get_by_role("switch").is_checked()
    twice(page.get_by_role("switch"))
    every_control_but(["Start"])
    twice(owner.button("Start"))
    every_control_but([])
    for name in "React", "Nice!", "Menu", "Leave the table", "Cancel":
        twice(owner.button(name))
    while not owner.shows(".results"):
        if owner.shows(".suit-choice"):
            twice(page.locator(".suit-choice").first)
        elif owner.shows("[data-deciding]"):
            steps = "[data-action=call]", ".held[data-playable]", "[data-action]"
            step = next(filter(owner.shows, steps))
            twice(page.locator(step).first, corner="held" in step)
        else:
            guest.step()
    every_control_but(["Play again", "Change game"])
    twice(owner.button("Play again"))
    assert owner.shows(".results")
    assert {"Sound", "Rules", "Moves", "Add a computer", "Remove Ben"} <= tapped


def test_a_phone_that_is_frozen_in_any_phase_loses_nothing(new_phone, server):
    owner, guest, _ = pair(new_phone, server, match="3_wins")

    def while_frozen(phone, meanwhile):
        """The system stops the page and takes its socket, without a word to it."""
        system = phone.context.new_cdp_session(phone.page)
        phone.page.evaluate("socket.onclose = socket.onmessage = null; socket.close()")
        system.send("Page.setWebLifecycleState", {"state": "frozen"})
        meanwhile()
        system.send("Page.setWebLifecycleState", {"state": "active"})
        phone.page.evaluate("""
            Object.defineProperty(document, "hidden", {value: false, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"))""")

    def away_from(phone):
        return lambda: phone.page.wait_for_selector("[data-absent]", state="attached")

    while_frozen(owner, away_from(guest))
    expect(guest.page.locator("[data-absent]")).to_have_count(0)
    while_frozen(guest, lambda: (away_from(owner)(), owner.press("Start")))
    expect(guest.page.locator(".held")).to_have_count(4)
    hand = owner.hand
    while_frozen(owner, away_from(guest))
    expect(guest.page.locator("[data-absent]")).to_have_count(0)
    assert owner.hand == hand
    finish_round(owner, guest)
    while not owner.match_is_over:
        while_frozen(guest, lambda: owner.press("Next round"))
        expect(guest.page.locator(".dock p")).to_contain_text("Ready: Ada")
        guest.press("Next round")
        for phone in owner, guest:
            phone.page.wait_for_selector(".table")
        finish_round(owner, guest)
    while_frozen(guest, lambda: (owner.press("Play again"), owner.press("Start now")))
    expect(guest.page.locator(".held")).to_have_count(4)


def test_someone_in_another_browser_gets_their_seat_back(new_phone, server):
    owner, guest, link = pair(new_phone, server)
    guest.page.goto("about:blank")
    owner.page.wait_for_selector("[data-absent]", state="attached")
    again = new_phone()
    again.join(link, "ben")
    again.button("That's me").first.tap()
    owner.press("Yes")
    expect(owner.page.locator(".people b")).to_have_text(["Ada", "Ben"])
    expect(again.page.locator(".people li").nth(1)).to_contain_text("You")


def test_a_card_shows_its_rank_at_once_and_its_picture_when_the_network_is_back(new_phone, server):
    phone = new_phone()
    phone.page.route("**/art/card/**", lambda route: route.abort())
    at_first_turn(phone, server)
    shown = phone.page.locator(".held .card").first.evaluate(
        "card => getComputedStyle(card, '::before').content"
    )
    assert phone.hand[0][:-1] in shown and any(sign in shown for sign in "♣♦♥♠")
    phone.page.unroute("**/art/card/**")
    phone.page.wait_for_function(
        "() => [...document.querySelectorAll('.held img')].every(one => one.naturalWidth)"
    )
    expect(phone.page.locator(".held img").first).to_be_visible()


def test_tapping_a_scroll_arrow_on_and_on_plays_nothing(new_phone, server):
    phone = new_phone((320, 568))
    at_first_turn(phone, server, hand=10)
    draw_until(phone, lambda: len(phone.hand) >= 30)
    phone.page.evaluate(HOLD_MOVES)
    box = phone.page.locator(".more.right").bounding_box()
    for _ in range(15):
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    phone.page.wait_for_selector(".more.right[data-spent]")
    assert phone.page.evaluate("held") == [] and not phone.shows(".picker")


def test_enter_alone_plays_a_round(new_phone, server):
    phone = new_phone((1280, 800))
    phone.join(phone.new_table(server, "standard", options={"players": 2, **SHORT}), "Ada")
    phone.button("Start").press("Enter")
    ready = "[data-deciding][aria-busy=false], .results"
    while phone.page.wait_for_selector(ready) and not phone.shows(".results"):
        assert phone.shows(":focus:is(.held[data-playable], .suit-choice, [data-action])")
        for button in phone.page.locator("[data-action] kbd").all():
            assert button.is_visible()
        phone.page.keyboard.press("Enter")
    expect(phone.button("Play again")).to_be_focused()


def test_back_closes_a_sheet_and_stays_at_the_table(new_phone, server):
    phone = new_phone()
    link = at_first_turn(phone, server)
    phone.press("Menu")
    phone.press("Leave the table")
    phone.page.go_back()
    expect(phone.page.locator("dialog")).to_be_hidden()
    assert phone.page.url == link and phone.step()


def test_the_picker_hides_neither_the_hand_nor_the_pile_and_shows_the_wild(new_phone, server):
    phone = new_phone((375, 553))
    at_first_turn(phone, server)
    phone.tap_card(card_matching(phone, ".held[data-wild]"))
    pile, picker, hand = (
        phone.page.locator(part).bounding_box() for part in (".pile", ".picker", ".hand")
    )
    assert pile["y"] + pile["height"] <= picker["y"] <= hand["y"] - picker["height"]
    assert "eight" in phone.page.locator(".picker .card").get_attribute("aria-label")


def test_choosing_the_same_game_keeps_its_house_rules(new_phone, server):
    owner, guest, _ = pair(new_phone, server)
    owner.press("Change game")
    owner.page.locator(".game[aria-current=true]").tap()
    assert owner.page.evaluate("sent") == []
    expect(guest.page.locator(".house-rules li")).to_have_count(3)


def test_eight_names_can_be_told_apart_on_a_small_phone(new_phone, server):
    owner = new_phone((320, 568))
    link = owner.new_table(server, "countdown", options={"players": 8})
    owner.join(link, "Ada")
    for name in "Alexandra", "Alexandra", "عبد الرحمن بن محمد":
        new_phone().join(link, name)
    owner.press("Start")
    plates = owner.page.locator(".plate")
    expect(plates.nth(1).locator(".name span")).to_have_text("2")
    expect(plates.nth(1)).to_contain_text("Level 8")
    assert (
        plates.nth(2).locator("bdi").evaluate("name => getComputedStyle(name).direction") == "rtl"
    )


def test_a_browser_that_stalls_only_its_socket_is_told_to_try_another(new_phone, server):
    phone = new_phone()
    phone.context.add_init_script(
        """window.WebSocket = class {
            constructor() { setTimeout(() => this.onclose?.()); }
            close() {}
        }"""
    )
    phone.open(phone.new_table(server, "standard"))
    phone.press("Join the table")
    expect(phone.page.locator(".lines")).to_contain_text("another browser")


def test_the_screen_is_kept_on_and_the_sound_can_be_muted(new_phone, server):
    phone = new_phone()
    phone.context.add_init_script("""
        navigator.wakeLock.request = async kind => { window.keptOn = kind; };
        AudioBufferSourceNode.prototype.start = () => { window.sounds = 1 + (window.sounds ?? 0); };
    """)
    with phone.page.expect_response("**/refusal.wav"):
        at_first_turn(phone, server)
    assert phone.page.evaluate("keptOn") == "screen"
    draw_until(phone, lambda: phone.page.evaluate("window.sounds"))
    phone.press("Sound")
    heard = phone.page.evaluate("sounds")
    phone.step()
    assert phone.page.evaluate("sounds") == heard
    phone.page.reload()
    expect(phone.button("Sound")).to_have_attribute("aria-pressed", "false")
