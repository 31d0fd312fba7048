"""What the tests of the page have in common."""

import pytest

expect = pytest.importorskip(
    "playwright.sync_api", reason="It is in tools/requirements.txt."
).expect
expect.set_options(timeout=20_000)

# Keeps what the page sends until `release()`, which stands in for a slow network.
HOLD_MOVES = """() => {
    const send = WebSocket.prototype.send;
    window.held = [];
    WebSocket.prototype.send = function (text) {
        const message = JSON.parse(text);
        if (message.type !== "act") return send.call(this, text);
        held.push(message);
        window.release = changes => send.call(this, JSON.stringify({...message, ...changes}));
    };
}"""


def at_first_turn(phone, server, **options):
    """Race lets a player draw at will, so a test can get the cards it needs whatever the deal."""
    options = {"players": 2, "first": "you", **options}
    link = phone.new_table(server, "race", options=options)
    phone.join(link, "Ada")
    phone.press("Start")
    phone.page.wait_for_selector("[data-deciding] .held")
    return link


def draw_until(phone, enough):
    while not enough():
        held = len(phone.hand)
        phone.page.keyboard.press("d")
        phone.page.wait_for_function(f"() => document.querySelectorAll('.held').length > {held}")


def card_matching(phone, selector):
    draw_until(phone, lambda: phone.shows(selector))
    return phone.page.locator(selector).first


def finish_round(*phones):
    while not all(phone.shows(".results") for phone in phones):
        for phone in phones:
            phone.step()
