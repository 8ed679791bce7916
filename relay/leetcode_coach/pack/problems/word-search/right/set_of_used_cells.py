class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        m, n = len(board), len(board[0])
        path: set[tuple[int, int]] = set()

        def dfs(r: int, c: int, i: int) -> bool:
            if i == len(word):
                return True
            if r < 0 or c < 0 or r >= m or c >= n or (r, c) in path or board[r][c] != word[i]:
                return False
            path.add((r, c))
            found = dfs(r, c + 1, i + 1) or dfs(r + 1, c, i + 1) or dfs(r, c - 1, i + 1) or dfs(r - 1, c, i + 1)
            path.remove((r, c))
            return found

        return any(dfs(r, c, 0) for r in range(m) for c in range(n))
