class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        prefixes = {word[: i + 1] for word in words for i in range(len(word))}
        m, n = len(board), len(board[0])
        reached: set[str] = set()
        used: set[tuple[int, int]] = set()

        def dfs(r: int, c: int, text: str) -> None:
            if r < 0 or c < 0 or r == m or c == n or (r, c) in used:
                return
            text += board[r][c]
            if text in prefixes:
                reached.add(text)
                used.add((r, c))
                for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    dfs(r + dr, c + dc, text)
                used.remove((r, c))

        for r in range(m):
            for c in range(n):
                dfs(r, c, "")
        return sorted(reached.intersection(words))
