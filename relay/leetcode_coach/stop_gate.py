"""A coding agent's Stop hook."""

import sys

from leetcode_coach.library.stop_hook import main, verdict

__all__ = ["verdict"]

if __name__ == "__main__":
    sys.exit(main())
