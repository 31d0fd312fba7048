"""Long evenings on the simulated clock, with people who idle, drop, change devices and quit."""

import os
from random import Random

import pytest

from .guests import Venue, fix_the_deals

EVENINGS = int(os.environ.get("EVENINGS", "24"))
STEP = 2
STEPS = 900
LONGEST_STANDSTILL = 200
"""Seconds. A minute for the owner to count as gone, and another of patience, with some to spare."""


class Relative:
    """Plays along while keen, pressing whatever the table offers that moves it on."""

    def __init__(self, guest, random):
        self.guest, self._random = guest, random
        self.mood, self._steps_left = "keen", 0

    @property
    def is_keen(self):
        return self.mood == "keen" and not self.guest.closed

    def step(self):
        self._steps_left -= 1
        if self._steps_left <= 0:
            self._change_mood()
        if self.is_keen:
            self._play()

    def _change_mood(self):
        guest, random = self.guest, self._random
        if self.mood == "new device" and (link := self._current_link()):
            device = f"device-{random.getrandbits(64):020}"
            self.guest = guest.venue.join(link, guest.joining["name"], device=device)
        elif guest.closed:
            guest.connect()
        self.mood = random.choice([*["keen"] * 6, "idle", "drop", "new device", "quit"])
        self._steps_left = random.choice([5, 20, 50, 150])
        if self.mood == "quit":
            self.guest.send("leave")
        elif self.mood in ("drop", "new device"):
            self.guest.drop()

    def _current_link(self):
        return self.guest.link._replace(key=self.guest.room.table.roster.key)

    def _play(self):
        guest, table = self.guest, self.guest.table
        allowed, name = table["allowed"], guest.joining["name"]
        names = {person["id"]: person["name"] for person in table["people"]}
        own_seats = [id for id in table.get("claimable", ()) if names[id].startswith(name)]
        if table.get("claims"):
            guest.send("judge_claim", person=table["claims"][0]["person"], true=True)
        elif own_seats and not table.get("claiming"):
            guest.send("claim", person=own_seats[0])
        elif table.get("legal"):
            guest.act(next((a for a in table["legal"] if a != "draw"), "draw"))
        elif table.get("stalling"):
            guest.send("hand_over", seat=table["stalling"][0])
        elif (
            "sit" in allowed
            and table["seat"] is not None
            and guest.player["out"]
            and not self._between
        ):
            guest.send("sit")
        elif "ready" in allowed:
            guest.send("ready")
        elif "start" in allowed:
            guest.send("start")

    @property
    def _between(self):
        return self.guest.table["phase"] in ("lobby", "over")


@pytest.mark.parametrize("seed", range(EVENINGS))
def test_no_table_is_stuck_and_no_ranked_leaver_gains(tmp_path, monkeypatch, caplog, seed):
    fix_the_deals(monkeypatch, seed)
    venue, random, ranked = Venue(tmp_path), Random(seed), seed % 3 == 0
    guests = venue.seat(
        random.randint(2, 4),
        start=False,
        hosted=seed % 2 == 1,
        ranked=ranked,
        timer=random.choice(["off", "off", "normal"]),
        options={"match": random.choice(["1_round", "3_wins"])},
    )
    family, table = [Relative(guest, random) for guest in guests], guests[0].room.table
    revision, standstill, ended = 0, dict.fromkeys(family, 0), set()
    for _ in range(STEPS):
        for relative in family:
            relative.step()
            if table.phase == "over" and table.host not in ended:
                ended.add(table.host)
                assert not ranked or leavers_come_last(table.host.match)
        venue.wait(STEP, step=STEP)
        keen = [relative for relative in family if relative.is_keen]
        moved, revision = table.revision != revision, table.revision
        for relative in family:
            is_waiting = relative in keen and len(keen) > ranked and not moved
            standstill[relative] = standstill[relative] + STEP if is_waiting else 0
        assert max(standstill.values()) <= LONGEST_STANDSTILL, table.phase
    assert ended and not caplog.text


def leavers_come_last(match):
    places, out = match.places(), match.attendance.out
    return [places[seat] for seat in out] == [*range(len(places), len(places) - len(out), -1)]
