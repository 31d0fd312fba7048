"""A hint's reason must be true of its move and untrue of the runner-up."""

from random import Random

from hypothesis import given, settings

from game.bots import BOTS
from game.bots.moves import moves
from game.coach import hint
from game.coach.contrast import advantages
from game.coach.surprises import surprise
from game.engine import GAMES, apply, deal, parse_action, view
from game.engine.events import Opened
from game.text import advice
from game.text.advice import hint_lines, reason_text, surprise_text
from tests.bots.rounds import NAMES, known, some_choices
from tests.coach.claims import Facts, check
from tests.strategies import after, games_and_house_rules, position, random_states, seeds


def holds(facts, reason):
    try:
        return bool(check(facts, reason))
    except AssertionError, AttributeError, LookupError, TypeError, UnboundLocalError:
        return False


@settings(max_examples=25)
@given(games_and_house_rules(), seeds)
def test_an_advantage_is_true_of_one_move_and_not_of_the_other(rules, seed):
    random = Random(seed)
    for state in some_choices(random_states(rules, seed), 5, random):
        seen = known(state)
        one, other = (random.choice(moves(seen.view)) for _ in range(2))
        for reason in (
            advantages(seen, one, other) if one.actions[0] is not other.actions[0] else ()
        ):
            text = reason_text([reason], NAMES)
            assert check(Facts(state, one), text)
            if reason[0].kind.endswith(("_unseen", "asked_for")):  # these are about a suit
                assert one.suit is not other.suit
            elif one.cards:  # a draw's and a pass's reasons are about the draw or the pass itself
                assert not holds(Facts(state, other), text), text


def test_following_every_hint_gives_a_comparison_each_time_there_is_a_choice():
    state, said = deal(GAMES["standard"], 4111858871), []
    while state.legal:
        seen = view(state, state.turn)
        action = BOTS["expert"](seen, Random(0))
        if state.turn == 0 and len(state.legal) > 1:
            said.append(hint_lines(hint(seen), NAMES))
        state, _ = apply(state, action)
    assert ["Hint: play the nine of clubs.", "The jack of clubs is just as good."] in said
    assert all("Better than" in why or "just as good" in why for _, why in said)
    assert not any("club to follow" in why or len(why) > advice.MAX_LENGTH for _, why in said)


def test_a_runner_up_that_is_a_run_is_called_one():
    state = position(["6H 9H 9S KC KD", "2C 3C 4C 5C 5D"], "10H", several=True)
    advised = hint(view(state, 0))._replace(action=parse_action("6H"), runner_up=parse_action("9H"))
    why = hint_lines(advised._replace(as_good=True, runner_up_is_a_run=True), NAMES)[1]
    assert why == "A run of nines is just as good."


@settings(max_examples=25)
@given(seeds)
def test_a_hint_that_names_one_card_as_second_best_has_a_reason_untrue_of_that_card(seed):
    for state in some_choices(random_states(GAMES["switch"], seed), 5, Random(seed)):
        seen = view(state, state.turn)
        advised, alone = (
            hint(seen),
            {move.actions[0]: move for move in moves(seen) if len(move.cards) == 1},
        )
        if advised.action.card and advised.runner_up in alone and not advised.runner_up_is_a_run:
            for reason in (one for one in advised.reasons if one[0].kind.startswith("keeps")):
                assert not holds(
                    Facts(state, alone[advised.runner_up]), reason_text([reason], NAMES)
                )


def explained(state, action, level, **more):
    found = surprise(view(state, state.turn), parse_action(action), level, **more)
    return found and surprise_text(state.turn, found, NAMES)


def test_a_suit_that_is_not_held_is_explained():
    state = position(["2C 3C", "8D 4S 5S"], "9H", "KC")
    state = after(state._replace(log=(Opened(state.top),)), "draw pass")
    odd = "Fox named hearts without holding any. "
    assert (
        explained(state, "8D:H", "expert")
        == odd + f"{NAMES[0]} last had to draw on hearts, and may have to again."
    )
    assert explained(state, "8D:H", "easy") == odd + "Easy chooses at random."
    assert explained(state, "8D:H", "hard", by_habit=True) == odd + "That is Fox's habit."
    assert explained(state, "8D:S", "expert") is None


@settings(max_examples=25)
@given(games_and_house_rules(), seeds)
def test_whatever_a_computer_might_do_is_ordinary_or_has_words(rules, seed):
    for state in some_choices(random_states(rules, seed), 4, Random(seed)):
        for action in state.legal:
            text = explained(state, str(action), "expert")
            assert text is None or (text.startswith(NAMES[state.turn]) and text.count(".") == 2)
            assert (
                text or action.card or action.kind == "call" or not view(state, state.turn).playable
            )
