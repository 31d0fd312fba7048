"""Spreads long jobs over the processor's cores."""

import gc
import os
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import get_context


def map_on_cores[Job, Result](
    work: Callable[[Job], Result], jobs: Iterable[Job]
) -> Iterator[Result]:
    """`map`, with a process for each core."""
    # Threads only slow down matrices this small, and they would change the order of sums.
    # numpy reads the setting on import, so the workers are spawned afresh rather than forked.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Play makes millions of tuples and no cycles, so the collector needn't look so often.
    with get_context("spawn").Pool(initializer=gc.set_threshold, initargs=(200_000,)) as pool:
        yield from pool.imap(work, jobs)
