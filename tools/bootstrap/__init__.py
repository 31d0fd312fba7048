"""From a bare Python to one that has the dependencies, with the standard library alone.

This file is written for any Python; the rest of the package is read only by a recent one.
"""

import sys

if sys.version_info < (3, 15):
    sys.exit(
        "Crazy Eights needs Python 3.15 or newer, and this is Python "
        + sys.version.split()[0]
        + ". Get a newer one from https://www.python.org/downloads/"
    )

from .environment import require

__all__ = ["require"]
