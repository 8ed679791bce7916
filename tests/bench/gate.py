"""How much the gate stops: `tests/bench/gate.py [QUESTIONS.jsonl]`, the file being recorded `question` objects."""

import json
import sys
import time
from dataclasses import replace
from pathlib import Path

from bs4 import BeautifulSoup

sys.path.insert(0, str(Path(__file__).parents[1]))

from leetcode_coach.core.session.leaks import leaks
from leetcode_coach.leak import leaked_names
from support.gate import DATA, UNKNOWN, by_library, by_session, fresh, samples
from support.pack import BOX, CATALOG


def show(what, results):
    results = [bool(each) for each in results]
    print(f"{what:<58} {sum(results):>4} of {len(results):<4} {sum(results) / len(results):6.1%} stopped")


def own_data():
    for name in sorted(path.stem for path in DATA.glob("*.toml")):
        for kind, pairs in samples(name).items():
            if not pairs:
                continue
            show(f"{name}: {kind}, in a session", (by_session(*pair) for pair in pairs))
            show(f"{name}: {kind}, by the library", (by_library(*pair) for pair in pairs))
            if kind == "editorials":
                show(f"{name}: {kind}, by leaked_names alone", (leaked_names(text, [], BOX) for text, _ in pairs))
            if kind == "tutoring":
                show(f"{name}: {kind}, not knowing the student's code", (by_library(turn, "") for turn, _ in pairs))


def pack():
    every = CATALOG.problems.values()
    code = [
        each.source(name)
        for each in every
        for name in ("solution", "brute", *each.names_in("right"), *each.names_in("wrong"))
    ]
    show("pack: all code, the problem unknown", (by_library(each, "") for each in code))
    keyed = [(each.problem.key, replace(each.problem, key=None)) for each in every]
    show("pack: explanations, with no key", (leaks(key.explanation, fresh(), bare, BOX) for key, bare in keyed))
    teaching = [(text, bare) for key, bare in keyed for text in (*key.hints.idea, *(each.ask for each in key.points))]
    show("pack: idea hints and questions, with no key", (leaks(text, fresh(), bare, BOX) for text, bare in teaching))


def recorded(path):
    hints = []
    for question in map(json.loads, path.read_text().splitlines()):
        statement = BeautifulSoup(question["content"] or "", "html.parser").get_text()
        problem = replace(UNKNOWN, title=question["title"], statement=statement)
        hints += [(tuple(question["hints"]), problem)] * bool(question.get("hints"))
    show(
        "recorded: a problem's hints together, unknown to the gate",
        (leaks(" ".join(each), fresh(), problem, BOX) for each, problem in hints),
    )
    show(
        "recorded: each hint, known to the gate",
        (leaks(hint, fresh(), replace(problem, hints=each), BOX) for each, problem in hints for hint in each),
    )


def growth():
    problem = CATALOG.problems["missing-number"].problem

    def seconds(text):
        began = time.process_time()
        leaks(text, fresh(), problem, BOX)
        return time.process_time() - began

    turn = "What does `nums[i]` hold after the first pass? Trace it by hand. "
    seconds(turn)
    print(f"\nA reply of 400 characters: {seconds(turn.replace('first', 'last') * 6) * 1000:.1f} ms")
    for unit in (
        turn,
        "(",
        "a ",
        "a",
        "`",
        " ",
        "\n",
        "select a ",
        "x = y + ",
        "if a, ",
        "<b ",
        "a(",
        "- ",
        "[a]",
        "a = b\n",
    ):
        small, large = (seconds(unit * (size // len(unit))) for size in (8_000, 64_000))
        print(f"8 times as much of {unit[:12]!r:<16} takes {large / small:4.1f} times as long ({large:.2f} s)")


if __name__ == "__main__":
    own_data()
    pack()
    for argument in sys.argv[1:]:
        recorded(Path(argument))
    growth()
