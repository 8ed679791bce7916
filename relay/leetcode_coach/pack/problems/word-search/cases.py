import re
from random import Random
from typing import Any


def grid(text: str) -> list[list[str]]:
    return [list(row) for row in text.split()]


def random_board(rng: Random, letters: str, rows: int, columns: int) -> list[list[str]]:
    return [rng.choices(letters, k=columns) for _ in range(rows)]


def trail(rng: Random, board: list[list[str]], length: int) -> str:
    """The letters along a walk. Now and then it cheats, by reusing a cell or crossing an edge."""
    rows, columns = len(board), len(board[0])
    path = [(rng.randrange(rows), rng.randrange(columns))]
    while len(path) < length:
        r, c = path[-1]
        steps = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
        if rng.random() < 0.9:
            steps = [(y, x) for y, x in steps if 0 <= y < rows and 0 <= x < columns and (y, x) not in path]
        if not steps:
            break
        y, x = rng.choice(steps)
        path.append((y % rows, x % columns))
    return "".join(board[r][c] for r, c in path)


EDGES = [
    {"board": grid(rows), "word": word}
    for rows, words in (
        ("A", "A a AA"),
        ("ABC", "AC CBA ABA"),
        ("A B C", "AC CBA"),
        ("AB CD", "AD ABDC ACDB ABDCA"),
        ("AAB AAC", "AAAAB BAAAA AAAAAB"),
        ("AAA AAA BAA", "AAAAAAAAB AAAAAAAAA"),
        ("CAB DAA EFG", "AAABC BAAAC AAAB"),
    )
    for word in words.split()
]


def valid(board: list[list[str]], word: str) -> bool:
    return (
        1 <= len(board) <= 6
        and all(1 <= len(row) == len(board[0]) <= 6 for row in board)
        and all(re.fullmatch("[A-Za-z]", cell) for row in board for cell in row)
        and bool(re.fullmatch("[A-Za-z]{1,15}", word))
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    side = min(6, 2 + size // 4)
    letters = rng.choice(["AB", "AaB", "ABCxyz"])
    board = random_board(rng, letters, rng.randint(1, side), rng.randint(1, side))
    word = trail(rng, board, min(size + 1, 9))
    return {"board": board, "word": word + rng.choice(["", rng.choice(letters)])}


def large(rng: Random) -> list[dict[str, Any]]:
    boards = [random_board(rng, "AB", 6, 6) for _ in range(3)]
    return [
        *({"board": board, "word": trail(rng, board, 15)} for board in boards),
        {"board": boards[0], "word": trail(rng, boards[0], 14) + "C"},
        {"board": grid("AAAB AAAA AAAA BAAA"), "word": "A" * 13 + "BB"},
    ]
