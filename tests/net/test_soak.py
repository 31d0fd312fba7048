"""Whole matches over lines that drop, double, delay and damage, at a host that keeps crashing."""

import json
from collections import Counter
from random import Random

import pytest

from game.engine import GAMES, Record, add_to_scores
from game.net.server.saves import TABLE_FORMAT
from game.play.profile.records import read_actions

from .guests import Venue, fix_the_deals

TABLES_AT_ONCE = 25


class BadLine:
    def __init__(self, guest, random, mishaps):
        self.guest, self._random, self._mishaps = guest, random, mishaps
        self._late = []

    def step(self):
        guest, random = self.guest, self._random
        if guest.closed or guest.room is not guest.venue.rooms.find(guest.link.table):
            if random.random() < 0.5:
                guest.connect()
        elif random.random() < 0.004:
            self._mishaps["reload"] += 1
            guest.drop() if random.random() < 0.5 else guest.connect()
        elif self._late and random.random() < 0.2:
            guest.send_raw(self._late.pop(0))
        elif message := self._wanted():
            self._send(json.dumps(message))

    def _wanted(self):
        table = self.guest.table
        if table["phase"] == "lobby" and "start" in table["allowed"]:
            return {"type": "start"}
        if table["phase"] == "results":
            return {"type": "ready"}
        if legal := table.get("legal"):
            action = self._random.choice([action for action in legal if action != "draw"] or legal)
            return {"type": "act", "revision": table["revision"], "action": action}
        return None

    def _send(self, raw):
        random = self._random
        mishap = random.choice(["drop", "double", "late", "damage", *["none"] * 16])
        self._mishaps[mishap] += 1
        if mishap == "late" and '"act"' in raw:  # any other would ask for a second match
            self._late.append(raw)
        elif mishap == "damage":
            cut = random.randrange(len(raw))
            self.guest.send_raw(
                raw[:cut] + random.choice(["", '"', "\0", "9" * 30]) + raw[cut + 1 :]
            )
        elif mishap != "drop":
            for _ in range(1 + (mishap == "double")):
                self.guest.send_raw(raw)


def replayed(saved):
    """By the engine alone: the last hands, the scores, and the count of deals and actions."""
    rules, steps = saved.plan.rules, 0
    scores = (0,) * rules.players
    for number, one in enumerate(saved.rounds):
        actions = read_actions(one.actions)
        state = Record(rules, saved.plan.seed, number, scores, actions).final_state()
        scores = add_to_scores(rules, scores, state.outcome) if state.outcome else scores
        steps += 1 + len(actions)
    return [sorted(map(str, hand)) for hand in state.hands], [*scores], steps


@pytest.mark.parametrize("batch", range(200 // TABLES_AT_ONCE))
def test_every_match_ends_and_its_record_replays_to_its_result(
    tmp_path, monkeypatch, caplog, batch
):
    fix_the_deals(monkeypatch, batch)
    venue, random, mishaps = Venue(tmp_path), Random(batch), Counter()
    tables = []
    for number in range(TABLES_AT_ONCE):
        people = random.randint(1, 4)
        guests = venue.seat(
            people,
            players=max(2, people + random.randint(0, 1)),
            start=False,
            game=random.choice([*GAMES]),
            options={"match": "1_round" if number % 8 else "100_points", "countdown": None},
            timer=random.choice(["off", "quick", "normal"]),
        )
        tables.append([BadLine(guest, random, mishaps) for guest in guests])
    venue.save()

    for step in range(1, 20_000):
        for line in (line for lines in tables for line in lines):
            line.step()
        venue.wait(0.5, step=0.5)
        if step % 25 == 24 and step < 100:
            venue.crash(gap=random.uniform(0, 1000))
        elif step % 10 == 0:
            venue.save()
            tables = [lines for lines in tables if not ended_as_recorded(venue, lines[0].guest)]
        if not tables:
            break
    assert not tables
    assert mishaps.keys() == {"none", "drop", "double", "late", "damage", "reload"}
    assert not caplog.text


def ended_as_recorded(venue, guest):
    if venue.rooms.find(guest.link.table).table.phase != "over":
        return False
    shown = guest.connect().table
    saved = TABLE_FORMAT.decode(venue.database.table(guest.link.table)).match
    assert replayed(saved) == ([*map(sorted, shown["hands"])], shown["scores"], shown["revision"])
    return True
