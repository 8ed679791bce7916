class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        m, n = len(heights), len(heights[0])
        pacific = [[False] * n for _ in range(m)]
        atlantic = [[False] * n for _ in range(m)]

        def dfs(r: int, c: int, seen: list[list[bool]], previous: int) -> None:
            if r < 0 or c < 0 or r == m or c == n or seen[r][c] or heights[r][c] < previous:
                return
            seen[r][c] = True
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                dfs(r + dr, c + dc, seen, heights[r][c])

        for r in range(m):
            dfs(r, 0, pacific, 0)
            dfs(r, n - 1, atlantic, 0)
        for c in range(n):
            dfs(0, c, pacific, 0)
            dfs(m - 1, c, atlantic, 0)
        return [[r, c] for c in range(n) for r in range(m) if pacific[r][c] and atlantic[r][c]]
