"""Cards for toolbox entries. Run as a module, it is `leetcode toolbox`."""

import sys

from leetcode_coach.library.cards import cards_for
from leetcode_coach.library.toolbox_additions import append_entry

__all__ = ["append_entry", "cards_for"]

if __name__ == "__main__":
    from leetcode_coach_clients.cli import main

    sys.exit(main(["toolbox", *sys.argv[1:]]))
