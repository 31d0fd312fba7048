"""The scenarios, by name."""

from collections.abc import Callable

from ..driver import Driver

Scenario = Callable[[Driver], None]
SCENARIOS: dict[str, Scenario] = {}


def scenario(steps: Scenario) -> Scenario:
    SCENARIOS[steps.__name__] = steps
    return steps
