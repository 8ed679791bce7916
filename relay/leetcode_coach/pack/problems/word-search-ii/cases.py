import re
from random import Random
from string import ascii_lowercase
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
    {"board": grid(rows), "words": words.split()}
    for rows, words in (
        ("a", "a"),
        ("a", "aa z"),
        ("aba", "ab aba"),
        ("abc", "ac cba aba"),
        ("a b c", "ac cba"),
        ("abxabc", "ab abc"),
        ("ab cd", "ad abdc acdb abdca"),
        ("aab aac", "aaaab baaaa aaaaab"),
        ("abcde jihgf", "abcdefghij jihgfedcba abcdefghia"),
    )
]


def valid(board: list[list[str]], words: list[str]) -> bool:
    return (
        1 <= len(board) <= 12
        and all(1 <= len(row) == len(board[0]) <= 12 for row in board)
        and all(re.fullmatch("[a-z]", cell) for row in board for cell in row)
        and 1 <= len(set(words)) == len(words) <= 3 * 10**4
        and all(re.fullmatch("[a-z]{1,10}", word) for word in words)
    )


def generate(rng: Random, size: int) -> dict[str, Any]:
    side = min(5, 2 + size // 4)
    letters = rng.choice(["ab", "abz", "abcxyz"])
    board = random_board(rng, letters, rng.randint(1, side), rng.randint(1, side))
    words = [trail(rng, board, rng.randint(1, 6)) + rng.choice(["", rng.choice(letters)]) for _ in range(1 + size // 2)]
    return {"board": board, "words": list(dict.fromkeys(words))}


def large(rng: Random) -> list[dict[str, Any]]:
    board = random_board(rng, ascii_lowercase, 12, 12)
    chequered = [["ab"[(r + c) % 2] for c in range(12)] for r in range(12)]
    chequered[0] = list("cdefghijklmn")
    alike = {"ababa" + "".join(rng.choices("cdefghijklmn", k=rng.randint(1, 5))) for _ in range(9000)}
    return [
        {"board": board, "words": sorted({trail(rng, board, rng.randint(1, 10)) for _ in range(300)})},
        {"board": chequered, "words": sorted(alike)},
    ]
