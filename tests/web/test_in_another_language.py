"""The page in a made-up language that is accented and 40% longer."""

import re

import pytest

from game.text import say, speaking
from tools.pseudo_language import PSEUDO

NEVER_TRANSLATED = {"Crazy", "Eights"}

WORDS = """() => [document.title, document.body.innerText, ...[...document.querySelectorAll("*")]
    .flatMap(one => ["aria-label", "title", "placeholder", "alt"].map(n => one.getAttribute(n)))
].join(" ")"""

CUT_OFF = """() => {
    const cut = [];
    const root = document.querySelector("dialog[open]") ?? document.body;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
        const parent = walker.currentNode.parentElement, range = new Range();
        if (parent.closest(".unseen, option, noscript") || !parent.checkVisibility()) continue;
        range.selectNode(walker.currentNode);
        const ink = range.getBoundingClientRect();
        for (let box = parent; box; box = box.parentElement) {
            const clips = getComputedStyle(box).overflowX != "visible";
            const holds = clips || box.matches("html, button");
            const {left, right} = box.getBoundingClientRect();
            if (holds && ink.width && (ink.left < left - 1 || ink.right > right + 1)) {
                cut.push(parent.textContent);
            }
        }
    }
    return cut;
}"""


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
def test_every_screen_fits_and_comes_from_the_catalog(new_phone, server, size):
    phone, friend, faults = new_phone(size, language=PSEUDO), new_phone(), {}

    def check(selector):
        phone.page.wait_for_selector(selector)
        phone.page.evaluate("document.fonts.ready.then(() => 0)")
        plain = set(re.findall("[A-Za-z]{2,}", phone.page.evaluate(WORDS))) - NEVER_TRANSLATED
        if found := [*plain, *phone.page.evaluate(CUT_OFF)]:
            faults[selector] = found

    def press(id):
        with speaking(PSEUDO):
            phone.button(say(f"page-{id}")).last.tap()

    def check_sheet(opener, selector):
        press(opener)
        check(f"dialog {selector}")
        press("close")

    phone.open(server)
    check(".game")
    options = {"players": 3, "deck": "short", "hand": 4, "recycle": False, "first": "you"}
    link = phone.new_table(server, "standard", options=options)
    phone.open(link)
    check(".identity")
    phone.page.fill("[name=name]", "Æ")
    press("join")
    phone.page.wait_for_selector(".lobby")
    friend.join(link, "Ø")
    check(".lobby :text('Ø')")
    for opener, selector in (("change_rules", "select"), ("change_game", ".game")):
        check_sheet(opener, selector)
    press("start")
    check(".table")
    check_sheet("menu", ".people")
    check_sheet("rules", ".specials")
    check_sheet("moves", ".moves")
    check_sheet("react", ".reactions")
    while not phone.shows(".results"):
        if phone.shows("[data-deciding]"):
            check("[data-deciding]")
        phone.step() or friend.step()
    check(".results")
    assert "Play again" in friend.page.inner_text(".results")  # each guest has their own language
    press("menu")
    press("end")
    check("dialog .buttons")
    press("yes_end")
    check(".notice")
    assert faults == {}
