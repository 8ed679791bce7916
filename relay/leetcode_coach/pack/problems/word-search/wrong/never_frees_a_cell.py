class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])

        def spells(r: int, c: int, at: int) -> bool:
            if not (0 <= r < rows and 0 <= c < columns) or board[r][c] != word[at]:
                return False
            if at == len(word) - 1:
                return True
            board[r][c] = "#"
            return any(spells(y, x, at + 1) for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)))

        return any(spells(r, c, 0) for r in range(rows) for c in range(columns))
