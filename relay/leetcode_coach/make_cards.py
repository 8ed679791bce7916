"""Delivers cards to Anki. Run as a module, it is `leetcode cards`."""

import sys

from leetcode_coach.library.cards import deliver

__all__ = ["deliver"]

if __name__ == "__main__":
    from leetcode_coach_clients.cli import main

    sys.exit(main(["cards", *sys.argv[1:]]))
