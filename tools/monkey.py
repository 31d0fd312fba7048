"""A seeded monkey at the real loop: keys, buttons, clicks, drags, pastes, drops and resizes.

python -m tools.monkey --events 1000000 --seed 1
"""

import argparse
import os
import shutil
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import get_args
from unittest.mock import AsyncMock, Mock, patch

import pygame

from game.coach import best_line
from game.engine.chains.parts import HOST, PLAYER
from game.play.modes.challenge import challenge_from
from game.play.modes.plan import challenge_plan
from game.play.modes.rule_sets import RuleSet
from game.play.profile.records import RECORD_FORMAT, record_file
from game.play.profile.settings import Speed
from game.ui.app.loop import STEP
from game.ui.cards.field import PILE
from game.ui.drawing.canvas import Point
from game.ui.input.commands import Command
from game.ui.scenes.arcade.table import ChainScene
from game.ui.scenes.arcade.table.stage import CHAIN
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.table import TableScene

from .driver import Driver
from .scenarios import SCENARIOS
from .scenarios.solo import EVERY_RULE

_COMMON_KEYS = "enter " * 9 + "tab shift+tab left right up down space d "
_SHORTCUTS = "esc p k s u shift+u ctrl+z ctrl+y h c l n m f1 r t y 1 2 3 4 g b a o "
_EDITING = "backspace delete home end shift+left shift+right shift+home ctrl+a ctrl+x ctrl+c ctrl+v"
_KEYS = [*(_COMMON_KEYS * 3 + _SHORTCUTS + _EDITING).split(), "page up", "page down"]
_STAYING_KEYS = [key for key in _KEYS if key not in ("enter", "space", "esc", "n", "f1", "y")]
_EXITS = ("next", "same", "menu", "back", "close", "start", "undo", "settings", "rules")
_TEXTS = ["7", " 4,817 ", "abc", "-1", "\0\n\t", "<b>%{x}</b>", "pygame-gui.OK", "é😀漢", "9" * 700]
_REMOTE = (
    *("results", "replay", "challenge_results", "share", "pass_and_play", "ranked_table"),
    *("picker", "hand_of_20", "challenge_from_a_link", "seats", "colors_call"),
    *("eight_seats", "run", "games", "house_rules_for_one_card", "naming", "results_of_eight"),
    *("ranked", "share", "standings", "challenge_results", "review"),
    *("lobby", "guests_table", "shared_table_for_three", "results_together"),
    *("arcade_with_a_run_and_high_scores", "arrival", "arcade_table", "first_table", "trading"),
    *("repainting", "stall", "stall_with_a_charm_picked", "chain_replay", "life_lost"),
    *("run_cleared", "run_ended", "more"),
    *("rounds_of_a_match", "achievements", "rivals", "reply", "promotion", "daily_share"),
)
_SIZES = [(960, 600), (1000, 760), (1300, 600), (961, 601)]
_WINDOW_EVENTS = [
    *[pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED] * 3,
    *[pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWLEAVE],
]


class Monkey:
    def __init__(self, folder: Path, seed: int) -> None:
        self.random = Random(seed)
        self.folder = folder
        self.game = self._open()
        self.events = 0
        self._lingering = False
        """Whether it keeps off the ways out, having come to a scene that is hard to reach."""
        self.visits: Counter[str] = Counter()
        record = best_line(seed)
        link = challenge_from(record).link
        rules = RuleSet("Everything", "standard", EVERY_RULE).link
        self.texts = [
            *_TEXTS,
            link,
            f"({link}).",
            f"{link}&name=%3Cb%3E%00{{x}}%E6%BC%A2",
            link[:30],
            rules,
            rules[:60],
            "Ёж",
        ]
        self.files = [folder / "round.json", folder / "settings.json", folder / "none", folder]
        self.files[0].write_bytes(
            RECORD_FORMAT.encode(record_file(challenge_plan(seed=seed), record))
        )

    def _open(self) -> Driver:
        return Driver(self.folder, window_size=_SIZES[0], fullscreen=False)

    def run(self, events: int) -> None:
        # Everything that would reach outside the game is a mock, and random seeds are seeded.
        harmless = Mock(return_value="Done.")
        with (
            patch.dict(os.environ, CRAZY_EIGHTS_HOME=str(self.folder)),
            patch.multiple(
                "game.desktop", install=harmless, uninstall=harmless, open_address=harmless
            ),
            patch("game.net.client.connection.create_and_join", AsyncMock()),
            patch("game.play.modes.ranked.random_seed", self._seed),
            patch("game.play.profile.arcade_starts.random_seed", self._seed),
            patch("game.play.modes.plan.random_seed", self._seed),
        ):
            while self.events < events:
                for _ in range(self.random.randint(1, 60)):
                    self._burst()
                    self._check()
                self._lingering = False
                if self.random.random() < 0.7:
                    self._find_the_way_out()
                if self.random.random() < 0.05:
                    self._restart()
                elif self.random.random() < 0.3:
                    self.start_somewhere_remote()
        self.game.close()

    def _seed(self) -> int:
        return self.random.randrange(50_000)

    def _burst(self) -> None:
        """A few events within one frame, then a little time."""
        random, game = self.random, self.game
        acts = [
            self._key,
            self._click,
            self._drag,
            self._move,
            self._text,
            self._drop,
            self._window,
            self._pad,
        ]
        for act in random.choices(acts, [48, 24, 6, 20, 2, 0.2, 2.5, 10], k=random.randint(1, 12)):
            act()
        if random.random() < 0.02:
            self._play_on()
        self._tick(random.choice([1, 1, 6]))
        if random.random() < 0.3 and isinstance(game.app.scene, TableScene | ChainScene):
            self._let_time_pass(random.choice([50] * 30 + [3000]))

    def _tick(self, steps: int) -> None:
        self.game.time += steps * STEP
        self.game.loop.tick()
        if self.random.random() < 0.2:
            self.game.app.work()

    def _let_time_pass(self, steps: int) -> None:
        """Undrawn, as it does when the window is minimized."""
        for _ in range(steps):
            self.game.app.update(STEP)

    def _play_on(self) -> None:
        """Pure chance seldom finishes a round."""
        self._post(pygame.WINDOWMINIMIZED)
        for _ in range(80):
            if isinstance(self.game.app.scene, TableScene | ChainScene):
                self.events += 1
                self.game.post_key("enter")
                self._tick(1)
                self._let_time_pass(90)
        self._post(pygame.WINDOWRESTORED)

    def _post(self, kind: int, **fields: object) -> None:
        self.events += 1
        self.game.post(kind, **fields)

    def _mouse(self, kind: int, at: Point, button: int = 1) -> None:
        self._post(kind, pos=self.game.app.canvas.to_pixels(at), button=button, clicks=1)

    def _spot(self) -> Point:
        random, app = self.random, self.game.app
        shunned = _EXITS if self._lingering else ()
        controls = [w.rect for w in app.scene.widgets if w.interactive and w.id not in shunned]
        rect = random.choice([*controls, app.canvas.bounds.inflate(40, 40)])
        return random.uniform(rect.left, rect.right), random.uniform(rect.top, rect.bottom)

    def _key(self) -> None:
        self.events += 1
        self.game.post_key(self.random.choice(_STAYING_KEYS if self._lingering else _KEYS))

    def _pad(self) -> None:
        random, leaving = self.random, (pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B)
        button = random.choice([n for n in range(16) if not (self._lingering and n in leaving)])
        self._post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
        if random.random() < 0.9:
            self._post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
        if random.random() < 0.3:
            push = random.randint(-32_768, 32_767)
            self._post(
                pygame.CONTROLLERAXISMOTION, instance_id=0, axis=random.randrange(4), value=push
            )

    def _click(self) -> None:
        at, button = self._spot(), self.random.choice([1] * 12 + [2, 3])
        for _ in range(self.random.choice([1, 1, 1, 2])):
            self._mouse(pygame.MOUSEBUTTONDOWN, at, button)
            self._mouse(pygame.MOUSEBUTTONUP, at, button)

    def _drag(self) -> None:
        end = self.random.choice([self._spot(), (700, 330)])
        self._mouse(pygame.MOUSEBUTTONDOWN, self._spot())
        self._mouse(pygame.MOUSEMOTION, end)
        if self.random.random() < 0.7:
            self._mouse(pygame.MOUSEBUTTONUP, end)

    def _move(self) -> None:
        self._mouse(pygame.MOUSEMOTION, self._spot())
        if self.random.random() < 0.2:
            self._post(pygame.MOUSEWHEEL, y=self.random.randint(-9, 9))

    def _text(self) -> None:
        text = self.random.choice(self.texts)
        self._post(pygame.TEXTINPUT, text=text[:20])
        pygame.scrap.put_text(text.replace("\0", "\1"))

    def _drop(self) -> None:
        if self.random.random() < 0.5:
            self._post(pygame.DROPFILE, file=str(self.random.choice(self.files)))
        else:
            self._post(pygame.DROPTEXT, text=self.random.choice(self.texts))
            self._post(pygame.DROPCOMPLETE)

    def _window(self) -> None:
        if self.random.random() < 0.1:
            self.events += 1
            self.game.app.window.native.size = self.random.choice(_SIZES)
        elif self.random.random() < 0.03:
            self.events += 1
            self.game.post_key("f11")
        else:
            self._post(self.random.choice(_WINDOW_EVENTS))

    def _check(self) -> None:
        scene = self.game.app.scene
        self.visits[type(scene).__name__] += 1
        assert scene.focused is not None, "nothing has the focus"
        if isinstance(scene, ChainScene):
            _check_a_chain_table(scene)
        if not isinstance(scene, TableScene | ReplayScene):
            return
        view, zones = self.game.view.round, scene.presenter.field.zones
        shown = {name: [sprite.place.card for sprite in zone] for name, zone in zones.items()}
        assert tuple(shown.pop(PILE)) == view.pile
        result = self.game.view.result if scene.presenter.shown.result else None
        face_up = result.hands if result else self.game.view.hands_shown or view.exposed
        for seat, count in enumerate(view.counts):
            known = view.hand if seat == view.seat and view.hand else face_up and face_up[seat]
            expected = known or [None] * count
            assert Counter(shown[seat]) == Counter(expected), f"seat {seat} shows other cards"
        assert Counter(card.card for card in self.game.hand) == Counter(view.hand)
        assert scene.presenter.shown.round.seat == view.seat, "the table speaks to someone else"

    def _find_the_way_out(self) -> None:
        for _ in range(200):
            if isinstance(self.game.app.scene, MenuScene):
                return
            scene = self.game.app.scene
            confirms = any(Command.YES in widget.commands for widget in scene.widgets)
            self.game.press("y" if confirms and isinstance(scene, Dialog) else "esc")
        raise AssertionError(f"no way out of {type(self.game.app.scene).__name__}")

    def start_somewhere_remote(self) -> None:
        self.game.close()
        for stored in self.folder.glob("[sp]*.json"):
            stored.unlink()
        shutil.rmtree(self.folder / "history", ignore_errors=True)
        self.game = Driver(self.folder, window_size=_SIZES[0], speed="instant")
        SCENARIOS[self.random.choice(_REMOTE)](self.game)
        self.game.change_settings(speed=self.random.choice(get_args(Speed)))
        self._lingering = True

    def _restart(self) -> None:
        self.game.close()
        self.game = self._open()
        assert not self.game.app.notices.text, self.game.app.notices.text


def _check_a_chain_table(scene: ChainScene) -> None:
    seen, zones = scene.teller.shown.round, scene.teller.field.zones
    if scene.stale:  # the cards are arranged before the next frame
        return
    own = (sprite.place.card for zone in (PLAYER, CHAIN) for sprite in zones[zone])
    assert Counter(own) == Counter(seen.hand), "the hand and the chain show other cards"
    hosts = [sprite.place.card for sprite in zones[HOST]]
    assert len(hosts) == seen.counts[HOST]
    assert Counter(filter(None, hosts)) == Counter(seen.exposed[HOST]), "a hidden card shows"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with TemporaryDirectory() as folder:
        monkey = Monkey(Path(folder), arguments.seed)
        monkey.run(arguments.events)
    print(f"{monkey.events:,} events and no fault. Checks in each scene: {dict(monkey.visits)}")


if __name__ == "__main__":
    main()
