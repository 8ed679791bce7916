"""`leetcode --version`."""

from importlib.metadata import version


def show_version() -> None:
    print("leetcode-coach", version("leetcode-coach"))
