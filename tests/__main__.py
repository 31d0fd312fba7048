"""`python -m tests [pytest's arguments]`: set up if need be, then test on several cores."""

import sys

from tools.bootstrap import require

if __name__ == "__main__":
    require("requirements.txt", "tests/requirements.txt")

    import pytest

    sys.argv[1:1] = ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    sys.exit(pytest.main())
