"""House rules: as data, under a name, and as a link."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import GAMES, parse_card
from game.engine.cards import FRENCH_CARDS
from game.engine.rules import HOUSE_EFFECTS
from game.play.modes.house_rules import differences, house_rules, with_effect
from game.play.modes.rule_sets import RuleSet, parse_rules_link
from game.play.player import clean_name
from game.play.profile.settings import MOST_RULE_SETS, SETTINGS_FORMAT, Settings
from tests.play.playing import finish_round, plan
from tests.strategies import rules

OURS = RuleSet("Oma's rules", "switch", {"jokers": True, "effects": {"QS": "draw5", "2": "skip"}})
LINK = OURS.link

names = st.text(max_size=8).map(lambda text: clean_name(text[:6])).filter(bool)


@given(names, st.sampled_from([*GAMES]), rules())
def test_any_rules_and_name_survive_a_link_and_the_settings_file(name, game, rules):
    options = {key: value for key, value in differences(game, rules).items() if key != "players"}
    own = RuleSet(name, game, options)
    assert parse_rules_link(f"Try ({own.link}).") == own
    chosen = Settings().with_rule_set_added(own).with_players(rules.players)
    assert SETTINGS_FORMAT.decode(SETTINGS_FORMAT.encode(chosen)) == chosen
    assert chosen.rules == rules


@pytest.mark.parametrize(
    "text",
    [
        f"  {LINK}\r\n",
        f"“{LINK}”, she said",
        f"[{LINK}]({LINK})",
        LINK.replace("&", "&amp;"),
        LINK + "&utm_source=chat",
        LINK.replace(":draw5", "%3ADRAW5").replace("QS", "qs").replace("=on", "=On"),
    ],
)
def test_a_link_is_found_however_it_was_sent(text):
    assert parse_rules_link(text) == OURS


def test_a_link_in_capitals_changes_only_the_name():
    assert parse_rules_link(LINK.upper()).rules == OURS.rules


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LINK.replace("v=1", "v=2"), "version is unknown"),
        (LINK.replace("switch", "snap"), "game, snap, is unknown"),
        (LINK.replace("jokers=on", "jokers=maybe"), "option jokers has a value"),
        (LINK.replace("QS:draw5", "QX:draw5"), "option effects has a value"),
        (LINK.replace("QS:draw5", "QS:explode"), "option effects has a value"),
        (LINK.replace("jokers", "trumps"), "no option called trumps"),
        (LINK + "&jokers=off", "jokers field is repeated"),
        (LINK + "&countdown=8&recycle=off", "Countdown needs"),
        (LINK + "&deck=short&wild_rank=3", "short deck has no 2 to 6"),
        (LINK.replace("Oma", "Oma" * 9), "up to 20 characters"),
        (LINK.replace("Oma%27s%20rules", "%00"), "name is missing"),
        (f"{LINK} {LINK}&several=off", "several different links"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_bad_link_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_rules_link(text)


def test_a_link_cut_short_anywhere_is_refused():
    for length in range(len(LINK)):
        with pytest.raises(ValueError, match="link"):
            parse_rules_link(LINK[:length])


@settings(max_examples=200)
@given(
    st.lists(
        st.sampled_from([LINK, "&", "=", "effects=", "hand=", ",", ":", "%"]) | st.text(max_size=4)
    )
)
def test_any_text_gives_rules_or_a_message(pieces):
    try:
        own = parse_rules_link("".join(pieces))
    except ValueError as error:
        assert str(error).endswith((".", "?"))
    else:
        assert parse_rules_link(own.link) == own


@given(rules(), st.sets(st.sampled_from(FRENCH_CARDS)), st.sampled_from([None, *HOUSE_EFFECTS]))
def test_giving_cards_an_effect_changes_no_other_card(rules, cards, effect):
    before = GAMES["standard"].with_options(jokers=True, effects=rules.effects)
    after = before.with_options(effects=with_effect(before, cards, effect))
    for card in FRENCH_CARDS:
        expected = effect if card in cards else before.card_effects.get(card)
        assert after.card_effects.get(card) == expected


@pytest.mark.parametrize("game", GAMES)
def test_only_what_changes_play_is_a_house_rule(game):
    usual, king = GAMES[game], [parse_card("KH")]
    french = GAMES["standard"].with_options(effects=usual.effects)
    there = french.with_options(effects=with_effect(french, king, "skip"))
    there_and_back = with_effect(there, king, french.card_effects.get(king[0]))
    other_deck = {"jokers": True} if usual.deck == "colors" else {"strict_draw_four": True}
    same = usual.with_options(players=7, match="3_wins", effects=there_and_back, **other_deck)
    assert house_rules(game, same) == []
    assert house_rules(game, usual.with_options(several=not usual.several)) == ["several"]


def test_naming_house_rules_leaves_the_game_plain_and_the_set_beside_it():
    named = Settings().with_players(5).with_options(jokers=True).with_rules_named("Ours")
    assert (named.plan().title, named.rules.jokers, named.rules.players) == ("Ours", True, 5)
    assert named.choosing("standard").rules == GAMES["standard"].with_options(players=5)
    edited = named.with_options(hand=4)
    assert (edited.rule_set.options, edited.tables) == ({"jokers": True, "hand": 4}, named.tables)
    assert edited.without_the_rule_set() == Settings().with_players(5)


def test_a_set_added_twice_is_one_and_a_taken_name_is_numbered_up_to_the_limit():
    chosen = Settings().with_rule_set_added(OURS).with_rule_set_added(OURS)
    for _ in range(MOST_RULE_SETS - 1):
        chosen = chosen.with_rule_set_added(RuleSet(OURS.name, "race"))
    assert [own.name for own in chosen.rule_sets[:2]] == ["Oma's rules", "Oma's rules 2"]
    with pytest.raises(ValueError, match="24 rule sets already"):
        chosen.with_rule_set_added(RuleSet("One more", "race"))


def test_statistics_keep_a_changed_game_apart(games):
    for seed, options in enumerate([{}, {"jokers": True}, {"hand": 4}, {"match": "3_wins"}]):
        finish_round(games.start(plan(seed=seed, **options)))
    assert [games.statistics.tally("standard", 2, house).played for house in (False, True)] == [
        2,
        2,
    ]
    assert plan(jokers=True, match="3_wins").title == "Standard to 3 wins, house rules"
