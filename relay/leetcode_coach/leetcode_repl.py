"""`python -m leetcode_coach.leetcode_repl`: the `leetcode` command under its older name."""

import sys

from leetcode_coach_clients.cli import main

__all__ = ["main"]

if __name__ == "__main__":
    sys.exit(main())
