"""The scenes that are open, from the menu up to the one in front."""

from collections.abc import Callable, Iterator

from ..scenes.base import Scene


class SceneStack:
    def __init__(self, on_change: Callable[[], object]) -> None:
        self._scenes: list[Scene] = []
        self._on_change = on_change

    def __len__(self) -> int:
        return len(self._scenes)

    def __iter__(self) -> Iterator[Scene]:
        """From the front to the back."""
        return reversed(self._scenes)

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def underlying(self) -> Scene:
        """The topmost scene that fills the window."""
        return next(scene for scene in self if not scene.overlay)

    def push(self, scene: Scene) -> None:
        self._scenes.append(scene)
        self._on_change()

    def pop(self) -> None:
        self.cut_to(len(self) - 1)

    def cut_to(self, depth: int) -> None:
        """Keep only that many scenes."""
        del self._scenes[depth:]
        self._on_change()

    def replace(self, depth: int, scene: Scene) -> None:
        """The one that has `depth` scenes under it. Those over it stay."""
        self._scenes[depth] = scene
        self._on_change()

    def remove(self, scene: Scene | None) -> None:
        self._scenes = [other for other in self._scenes if other is not scene]
