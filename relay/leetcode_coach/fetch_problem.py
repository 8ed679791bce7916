"""Any LeetCode problem as a `question` object: from the pack, else the cache, else the site."""

import sys

from leetcode_coach.library.questions import fetch, render, slug_from

__all__ = ["fetch", "render", "slug_from"]

if __name__ == "__main__":
    from leetcode_coach_clients.cli import main

    sys.exit(main(["fetch-problem", *sys.argv[1:]]))
