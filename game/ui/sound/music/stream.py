"""Keeps the mixer supplied with music, from a thread that needs nothing of the game's loop."""

import atexit
import time
from collections import deque
from threading import Event, Lock, Thread

import pygame

from .band import PIECE_SECONDS, Band

CHANNEL = 0
# Twice in a piece, so that the next is queued with half a piece to spare.
_BETWEEN_LOOKS = PIECE_SECONDS / 2


class Stream:
    """Needs an open mixer, and must be stopped before that closes."""

    def __init__(self, bookmarks: dict[str, float]) -> None:
        self._band = Band(bookmarks)
        self._wish: tuple[str | None, bool] = None, False
        self._volume = 0.0
        self._channel = pygame.Channel(CHANNEL)
        # If the mixer dropped the last reference, it would free a piece that we can still ask for.
        self._recent: deque[pygame.Sound] = deque(maxlen=3)
        self._using_mixer, self._woken = Lock(), Event()
        self._stopped = False

    def start(self) -> None:
        atexit.register(self.stop)  # after a crash, this runs before pygame closes the mixer
        Thread(target=self._run, name="music", daemon=True).start()

    def ask(self, place: str | None, tense: bool, volume: float) -> None:
        self._wish, self._volume = (place, tense), volume
        self._channel.set_volume(volume)
        self._woken.set()

    def stop(self) -> None:
        """Doesn't wait for a piece that is being made."""
        atexit.unregister(self.stop)
        with self._using_mixer:
            self._stopped = True
            if pygame.mixer.get_init():
                self._channel.set_volume(0)
                self._channel.stop()
                self._channel.stop()  # the first only moves on to the queued piece
        self._woken.set()

    def _run(self) -> None:
        while not self._stopped:
            if self.top_up():
                time.sleep(_BETWEEN_LOOKS)
            else:
                self._woken.wait()
                self._woken.clear()

    def top_up(self) -> bool:
        """Have one piece playing and one queued. Returns whether there is more to come."""
        while True:
            with self._using_mixer:
                if self._stopped or not pygame.mixer.get_init():
                    return False
                if self._channel.get_queue() and self._channel.get_sound():
                    return True
            if (samples := self._band.piece(*self._wish)) is None:
                return False
            with self._using_mixer:
                if not self._stopped and pygame.mixer.get_init():
                    self._add(pygame.Sound(buffer=samples.data))

    def _add(self, piece: pygame.Sound) -> None:
        self._recent.append(piece)
        if self._channel.get_sound():
            self._channel.queue(piece)
        else:
            piece.set_volume(0)  # since playing turns the channel up to full
            self._channel.play(piece)
            self._channel.set_volume(self._volume)
            piece.set_volume(1)
