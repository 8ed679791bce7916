import sys

from leetcode_coach.relay.app import main

if __name__ == "__main__":
    sys.exit(main())
