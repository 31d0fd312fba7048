import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.coach import best_line
from game.play.modes.challenge import Challenge, challenge_from, parse_link
from game.play.modes.plan import challenge_plan
from game.play.modes.seeds import parse_seed
from tests.play.playing import finish_round, tally
from tests.strategies import seeds

LINK = "crazyeights://challenge?v=1&seed=123&penalty=14"


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        f"  {LINK}\r\n",
        f"Try this: {LINK}.",
        f"{LINK}... good luck!",
        f'"{LINK}"',
        f"“{LINK}”, she said",
        f"({LINK})",
        f"<{LINK}>",
        f"[{LINK}]({LINK})",
        f"**{LINK}**",
        f"_{LINK}_",
        f"{LINK}?",
        f"{LINK}🎉",
        f"{LINK}。",
        f"hi\n{LINK}\nsent from my phone",
        LINK.capitalize(),
        LINK.upper(),
        LINK.replace("&", "&amp;"),
        LINK.replace("challenge", "challenge/"),
        LINK + "&utm_source=chat",
        "crazyeights://challenge?penalty=14&seed=123&v=1",
    ],
)
def test_a_link_is_found_however_it_was_sent(text):
    assert parse_link(text) == Challenge(123, 14)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no link"),
        ("https://example.com/?seed=1", "no link"),
        (LINK.replace("&seed=123", ""), "seed is missing"),
        (LINK.replace("&penalty=14", ""), "penalty is missing"),
        (LINK.replace("v=1&", ""), "version .* missing"),
        (LINK + "&seed=123", "seed field is repeated"),
        (LINK + "&moves=1&moves=2", "moves field is repeated"),
        (LINK.replace("123", "4294967296"), "seed must be .* 4,294,967,295"),
        (LINK.replace("123", "-1"), "seed must be"),
        (LINK.replace("123", "9" * 5000), "seed must be"),
        (LINK.replace("14", "509"), "penalty must be .* 508"),
        (LINK.replace("14", "1.5"), "penalty must be"),
        (LINK.replace("v=1", "v=2"), "version is unknown"),
        (f"{LINK} {LINK}5", "several different links"),
        (LINK + " " * 100_000, "over 100 KB"),
        (LINK + " " + "é" * 60_000, "over 100 KB"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_bad_link_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_link(text)


PIECES = ["crazyeights://challenge?", LINK, "&", "=", "v=1", "seed=", "penalty=", "moves=", "%"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=9).map("".join))
def test_any_text_gives_a_challenge_or_a_message(text):
    try:
        challenge = parse_link(text)
    except ValueError as error:
        assert str(error).startswith(("The link's", "That text", "There is no link"))
    else:
        assert parse_link(challenge.link) == challenge
        assert challenge.checked_round is None or challenge.moves


@given(seeds)
def test_moves_check_out_only_with_the_penalty_that_they_give(seed):
    record = best_line(seed)
    sent = parse_link(challenge_from(record).summary)
    assert sent.checked_round.actions == record.actions
    for moves, penalty in [
        (sent.moves, sent.penalty + 1),
        (sent.moves[:-1], sent.penalty),
        (sent.moves + "0", sent.penalty),
        ("z" + sent.moves[1:], sent.penalty),
    ]:
        assert Challenge(seed, penalty, moves).checked_round is None


def test_a_challenge_passes_between_two_data_folders(open_games):
    sender, receiver = open_games("sender"), open_games("receiver")
    first = sender.start(challenge_plan(seed=0))
    dealt = first.view_for(0).round.hand
    finish_round(first)
    message = challenge_from(first.match.timeline.record).summary

    friend = parse_link(message)
    second = receiver.start(challenge_plan(friend))
    assert (friend.penalty, second.view_for(0).round.hand) == (14, dealt)
    assert friend.checked_round.actions == first.match.timeline.record.actions
    finish_round(second)
    assert (second.match.marks.practice, tally(receiver).played) == (None, 1)


def test_zero_invites_matching_zero():
    assert "match zero" in Challenge(1, 0).summary


@pytest.mark.parametrize("text", ["4817", " 4,817 ", "4 817", "4_817", "04817\n", "\uff14817"])
def test_a_seed_is_read_as_people_type_it(text):
    assert parse_seed(text) == 4817


@pytest.mark.parametrize(
    "text",
    ["-1", "abc", "4294967296", "", "48,17", "4.817", "1e3", "9" * 5000],
    ids=lambda t: t[:12],
)
def test_a_bad_seed_gets_the_range(text):
    with pytest.raises(ValueError, match="0 to 4,294,967,295"):
        parse_seed(text)


def test_the_message_says_to_paste_the_link_since_mail_may_not_make_it_one():
    assert "Paste this into the game" in Challenge(1, 5).summary
