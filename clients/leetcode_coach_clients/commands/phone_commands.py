"""The words of `leetcode pair` and `leetcode devices`. `phones` does the work, and is slow to import."""

import argparse
from collections.abc import Sequence


def pair(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("leetcode pair", description="Show a QR code and a link that pair a phone.")
    parser.add_argument("name", nargs="?", default="phone", help="what `leetcode devices` will call it")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    from leetcode_coach_clients.commands import phones

    return phones.pair(args.name, as_json=args.json)


def devices(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("leetcode devices", description="List paired phones, or revoke one.")
    parser.add_argument("action", nargs="?", choices=("list", "revoke"), default="list")
    parser.add_argument("device", nargs="?", help="an id or a name")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    if args.action == "revoke" and not args.device:
        parser.error("say which device to revoke")
    from leetcode_coach_clients.commands import phones

    return phones.show_devices(args.device if args.action == "revoke" else None, as_json=args.json)
