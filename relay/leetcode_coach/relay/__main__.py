import argparse
import sys

from leetcode_coach.relay.app import main

if __name__ == "__main__":
    argparse.ArgumentParser("python -m leetcode_coach.relay", description="Run the daemon.").parse_known_args()
    sys.exit(main())
