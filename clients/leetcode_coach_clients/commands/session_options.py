"""What a learner can ask of a sitting on the command line. `leetcode` and `leetcode next` share these flags."""

import argparse

from leetcode_coach.core.errors import CoachError
from leetcode_coach.core.limits import MINUTES_LIMIT
from leetcode_coach_clients.terminal.problem.options import SessionOptions


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", help="the language you will write in (default: python3, or mysql)")
    parser.add_argument("--cluster", metavar="NAME", help="take the next problem of this cluster")
    parser.add_argument("--list", metavar="NAME", help="or of this list: blind-75, sql-25, accepted, or your own")
    parser.add_argument("--accepted", action="store_true", help="also offer problems that you once had Accepted")
    parser.add_argument("--interview", action="store_true", help="against a clock: a plan, code, its complexity")
    parser.add_argument("--minutes", type=int, metavar="N", help="the length of the interview (default: 35)")
    parser.add_argument("--local", action="store_true", help="keep this session to Ollama")


def read(args: argparse.Namespace, *, any_cluster: bool = False) -> SessionOptions:
    """Beside a problem a cluster only labels the log, and so may be any name: that is `any_cluster`."""
    if args.minutes is not None and not 1 <= args.minutes <= MINUTES_LIMIT:
        raise CoachError(
            f"An interview takes from 1 to {MINUTES_LIMIT} minutes. Give --minutes a number in that range."
        )
    cluster, of_list = args.cluster, None
    if args.list or (cluster and not any_cluster):
        from leetcode_coach.reports import progress

        cluster = progress.cluster_named(cluster) if cluster and not any_cluster else cluster
        of_list = progress.list_named(args.list) if args.list else None
    return SessionOptions(
        lang=args.lang,
        local=args.local,
        cluster=cluster,
        of_list=of_list,
        accepted=args.accepted,
        interview=args.interview or args.minutes is not None,
        minutes=args.minutes,
    )
