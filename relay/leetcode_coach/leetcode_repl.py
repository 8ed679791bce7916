"""`python -m leetcode_coach.leetcode_repl` is `leetcode`."""

import sys

from leetcode_coach_clients.cli import main

if __name__ == "__main__":
    sys.exit(main())
