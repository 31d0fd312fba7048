"""Play Crazy Eights. The first start installs what the game needs in .venv.

Any Python must be able to read this file, so that an old one gets as far as being told so.
"""

import sys

from tools.bootstrap import require

if __name__ == "__main__":
    require("requirements.txt")

    from game.cli import main

    sys.exit(main())
