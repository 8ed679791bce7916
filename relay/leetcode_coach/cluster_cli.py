"""`python -m leetcode_coach.cluster_cli` lists the clusters, and says what is next in one."""

import sys

if __name__ == "__main__":
    from leetcode_coach_clients.cli import main

    sys.exit(main(["cluster-cli", *sys.argv[1:]]))
