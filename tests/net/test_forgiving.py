"""No one is punished for being slow or away, and no one can hold up the rest."""

import pytest

from game.play.player import CHARACTERS

from .guests import Venue, fix_the_deals, mover, mover_and_others

LONG = {"match": "500_points"}


@pytest.fixture
def venue(tmp_path, monkeypatch):
    fix_the_deals(monkeypatch)
    return Venue(tmp_path)


@pytest.mark.parametrize("away", [False, True])
def test_by_default_an_hour_costs_a_slow_player_nothing(venue, away):
    slow, (other,) = mover_and_others(venue.seat(2))
    before = slow.table
    if away:
        slow.drop()
    venue.wait(3600, step=10)
    assert other.table["revision"] == before["revision"]
    assert slow.connect().table["hand"] == before["hand"] and slow.act() is None


def test_after_a_minute_anyone_seated_can_have_a_computer_mind_the_seat(venue):
    owner, *others = venue.seat(3, options={"first": "you", "hand": 10})
    watcher, seat = venue.join(owner.link, "Di", watch=True), owner.table["seat"]
    venue.wait(59)
    assert others[0].send("hand_over", seat=seat) == "not_the_owner"
    venue.wait(1)
    assert others[0].table["stalling"] == [seat] and "stalling" not in watcher.table
    assert others[0].send("hand_over", seat=seat) is None
    venue.wait(1)
    assert owner.player["out"] and owner.notices == ["minded"] and mover(others)
    owner.send("sit")
    assert not owner.player["out"] and not owner.notices


def test_a_minded_seat_can_still_win(venue):
    for _ in range(20):
        owner, slow = venue.seat(2)
        owner.send("hand_over", seat=1)
        venue.play([owner], choose=lambda legal: legal[-1])
        if slow.table["result"]["winners"] == [1]:
            assert slow.table["result"]["places"] == [2, 1] and slow.person["wins"] == 1
            return
    pytest.fail("the computer never won")


def test_a_timeout_is_told_until_it_is_read_and_marked_in_the_log(venue):
    late, _ = mover_and_others(venue.seat(2, timer="quick"))
    venue.wait(20)
    late.drop()
    assert late.connect().notices == ["timeout"]
    late.send("log")
    assert f"{late.person['name']}'s time ran out" in [move["text"] for move in late.last["moves"]]
    late.send("read", notice="timeout")
    assert not late.notices


def test_the_owner_can_pause_the_timer_but_not_for_good(venue):
    owner, other = venue.seat(2, timer="quick")
    assert other.send("pause") == "not_the_owner"
    owner.send("pause")
    revision = other.table["revision"]
    venue.wait(600, step=5)
    assert (other.table["revision"], other.table["paused"]) == (revision, True)
    assert other.send("pause", paused=False) is None
    assert other.table["time_left"]
    assert venue.seat(2, ranked=True)[0].send("pause") == "not_now"


@pytest.mark.parametrize("left_out", [False, True])
def test_a_locked_phone_keeps_its_lobby_seat_unless_it_is_left_out(venue, left_out):
    owner, locked = venue.seat(2, start=False)
    locked.drop()
    venue.wait(67)
    if left_out:
        owner.send("leave_out", person=2)
    owner.send("start")
    assert locked.connect().table["seat"] == (None if left_out else 1)


def test_an_idle_owner_blocks_neither_the_start_nor_the_next_round_nor_another_match(venue):
    idle, keen = venue.seat(2, start=False, options={"match": "3_wins"})
    assert keen.send("start") == "not_the_owner"
    venue.wait(60)
    assert keen.send("start") is None
    venue.play([keen, idle])
    keen.send("ready")
    venue.wait(60)
    keen.send("hand_over", seat=0)
    assert keen.table["round"] == 1 and "missed" in idle.notices
    idle.send("sit")
    venue.play([keen, idle], until=["over"])
    keen.send("ready")
    venue.wait(60)
    assert keen.send("start") is None


def test_earlier_rounds_can_be_looked_up(venue):
    guests = venue.seat(2)
    winners = []
    for _ in range(2):
        venue.play(guests)
        winners.append(guests[guests[0].table["result"]["winners"][0]].person["name"])
        guests[0].send("start")
    guests[1].send("log")
    assert guests[1].last["earlier"] == [f"Round 1 went to {name}." for name in winners]


@pytest.mark.parametrize("people", [2, 3, 5])
def test_the_first_turn_goes_round_from_match_to_match(venue, people):
    guests, starters = venue.seat(people), []
    for _ in range(2 * people):
        starters.append(guests[0].table["turn"])
        venue.play(guests)
        guests[0].send("start")
    assert starters == [(starters[0] + number) % people for number in range(2 * people)]


def test_a_table_can_be_given_away_on_a_server_only(venue):
    owner, heir = venue.seat(2, start=False)
    owner.send("give_table", person=2)
    owner.drop()
    assert heir.person["owner"] and not owner.connect().person["owner"]
    assert venue.seat(2, hosted=True)[0].send("give_table", person=2) == "not_now"


def test_someone_who_left_can_join_again_after_the_link_has_changed(venue):
    owner, leaver, _ = venue.seat(3, start=False)
    owner.send("remove", person=3)
    leaver.send("leave")
    assert leaver.connect().table["seat"] == 1


@pytest.mark.parametrize(("ranked", "seats"), [(False, 8), (True, 4)])
def test_whoever_finds_the_table_full_is_told_their_place_in_line(venue, ranked, seats):
    link = venue.create(grows=True, ranked=ranked)
    early = venue.join(link, "Early", watch=True)
    seated = [venue.join(link, f"Guest {number}") for number in range(seats)]
    ninth = venue.join(link, "Late")
    early.send("sit")
    assert [guest.table["seat"] for guest in seated] == [*range(seats)]
    assert "number 1 in line" in ninth.table["prompt"]
    assert "number 2 in line" in early.table["prompt"]


def test_a_computer_whose_level_was_chosen_stays_when_a_friend_joins(venue):
    owner = venue.join(link := venue.create(grows=True))
    owner.send("set_up", level="hard")
    venue.join(link, "Bo")
    assert [player["level"] for player in owner.table["players"]] == [None, None, "hard"]


def test_everyone_seated_is_a_different_character(venue):
    link = venue.create(grows=True)
    wishes = ["fox", "fox", "star", None, "star", "owl", "fox", None]
    guests = [venue.join(link, "Alexandra", portrait=wish) for wish in wishes]
    players = guests[0].table["players"]
    assert sorted(player["portrait"] for player in players) == sorted(CHARACTERS)
    assert len({player["name"] for player in players}) == 8
    assert (players[0]["portrait"], guests[0].notices) == ("fox", [])
    assert guests[1].notices == ["portrait"]


@pytest.mark.parametrize("name", ["👩\u200d👩\u200d👧", "علی\u200cپور"])
def test_joiners_in_a_name_are_kept(venue, name):
    assert venue.join(venue.create(), f"\u200d {name}\u200c").person["name"] == name


@pytest.mark.parametrize("name", ["\u3164", "\u2800 \u200d", "\u0301"])
def test_a_name_that_cannot_be_seen_is_refused(venue, name):
    assert venue.join(venue.create(), name).last["code"] == "bad_name"


def test_the_results_say_who_left_and_add_up(venue):
    for _ in range(30):
        *stayers, leaver = venue.seat(3)
        leaver.send("leave")
        venue.play(stayers, choose=lambda legal: legal[-1])
        result = stayers[0].table["result"]
        if not result["faces"][2]:
            lowest = min(result["penalties"][:2])
            assert result["winners"] == [s for s in (0, 1) if result["penalties"][s] == lowest]
            assert (
                result["reason"] == "Cy ran out of cards first. Cy dropped out, and so comes last."
            )
            return
    pytest.fail("the computer never went out")


@pytest.mark.parametrize(
    ("game", "options", "told"),
    [
        ("switch", {"stacking": False}, ["Stacking: A draw card can't be passed on."]),
        ("standard", {"wild_rank": "2"}, ["Twos are wild"]),
        ("standard", {"opening": "bury"}, ["Wild turned up: "]),
        (
            "standard",
            {"effects": dict.fromkeys("3456", "skip")},
            ["Threes", "Fours", "Fives", "Sixes"],
        ),
        ("mau_mau", {"effects": {"7": "draw2"}}, ["Eights: Nothing special"]),
        ("pesten", {}, []),
    ],
)
def test_each_house_rule_is_told_in_full(venue, game, options, told):
    lines = venue.seat(3, game=game, options=options)[1].table["setup"]["house_rules"]
    assert len(lines) == len(told) and all(map(str.startswith, lines, told, strict=True))


@pytest.mark.parametrize("game", ["standard", "countdown", "switch"])
def test_moves_alone_keep_a_guest_as_well_informed_as_whole_tables(venue, game):
    link = venue.create(game=game, options={"players": 3})
    players = [venue.join(link, "Ann"), venue.join(link, "Bo", partial=True)]
    whole, partial = (venue.join(link, "Cy", watch=True, partial=p) for p in (False, True))
    players[0].send("start")

    def choose(legal):
        assert partial.table | {"you": 0} == whole.table | {"you": 0}
        return legal[0]

    venue.play(players, choose=choose)
    assert sum(map(len, partial.frames)) < sum(map(len, whole.frames)) / 2
