"""`python -m leetcode_coach.report` is `leetcode report`."""

import sys

if __name__ == "__main__":
    from leetcode_coach_clients.cli import main

    sys.exit(main(["report", *sys.argv[1:]]))
