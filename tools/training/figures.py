"""Averages, percentiles and tables, as the benchmarks print them."""

from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import fmean, stdev


def margin(samples: Sequence[float]) -> float:
    """Half the width of the 95% interval for the mean of independent samples."""
    return 1.96 * stdev(samples) / sqrt(len(samples))


def percent(samples: Sequence[float], sign: str = "") -> str:
    """
    >>> percent([0, 1] * 50)
    '50.0 ± 9.8'
    """
    return f"{100 * fmean(samples):{sign}.1f} ± {100 * margin(samples):.1f}"


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[min(int(share * len(samples)), len(samples) - 1)]


def milliseconds(seconds: Sequence[float]) -> list[str]:
    """The median, the 99th percentile and the worst."""
    return [f"{1000 * percentile(seconds, share):.2f}" for share in (0.5, 0.99, 1)]


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """In Markdown, a row at a time, since rows may take minutes to come."""
    print(f"\n{title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}", flush=True)
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
