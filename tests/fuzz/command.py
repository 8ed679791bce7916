"""A long run: so many times the suite's inputs for each target, from any seed."""

import argparse
import pkgutil
import sys

from fuzz import harness
from fuzz.targets import TARGETS


def _arguments():
    parser = argparse.ArgumentParser("tests/fuzz/run", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"all, or some of: {', '.join(TARGETS)}")
    parser.add_argument("--seed", type=int, default=1)
    size = parser.add_mutually_exclusive_group()
    size.add_argument("--times", type=int, default=20, help="the multiple of the suite's inputs (20)")
    size.add_argument("--count", type=int, help="so many inputs for each target")
    size.add_argument("--only", type=int, metavar="N", help="input N alone, printed in full if it fails")
    parser.add_argument("--seconds", type=float, default=harness.SECONDS, help="of CPU for each input (%(default)s)")
    parser.add_argument("--failures", type=int, default=5, help="leave a target after so many (%(default)s)")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.targets if name not in TARGETS]:
        parser.error(f"{unknown[0]} is no target. Use some of: {', '.join(TARGETS)}.")
    return arguments


def main():
    asked, failed = _arguments(), False
    for name in asked.targets or TARGETS:
        count = asked.count or asked.times * pkgutil.resolve_name(TARGETS[name]).quick
        numbers = range(count) if asked.only is None else range(asked.only, asked.only + 1)
        report = harness.run(TARGETS[name], asked.seed, numbers, seconds=asked.seconds, most_failures=asked.failures)
        for failure in report.failures:
            print(failure if asked.only is None else f"{failure.given}\n{failure.trace}")
            print(f"Again: tests/fuzz/run {name} --seed {asked.seed} --only {failure.number}\n")
        outcomes = ", ".join(f"{word} {n}" for word, n in sorted(report.outcomes.items()))
        slowest = "slowest {:.2f} s (input {})".format(*report.slowest)
        print(f"{name}: {report.tried} inputs, {len(report.failures)} failed, {slowest}; {outcomes}", flush=True)
        failed |= bool(report.failures)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
