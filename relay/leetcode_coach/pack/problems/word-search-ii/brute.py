class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        letters = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

        def traces(rest: str, options: list[tuple[int, int]], used: set[tuple[int, int]]) -> bool:
            return not rest or any(
                traces(rest[1:], [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)], used | {(r, c)})
                for r, c in options
                if letters.get((r, c)) == rest[0] and (r, c) not in used
            )

        return [word for word in words if traces(word, list(letters), set())]
