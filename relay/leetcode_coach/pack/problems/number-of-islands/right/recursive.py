class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        m, n = len(grid), len(grid[0])
        seen: set[tuple[int, int]] = set()

        def dfs(r: int, c: int) -> int:
            if r < 0 or c < 0 or r == m or c == n or grid[r][c] == "0" or (r, c) in seen:
                return 0
            seen.add((r, c))
            dfs(r + 1, c)
            dfs(r - 1, c)
            dfs(r, c + 1)
            dfs(r, c - 1)
            return 1

        return sum(dfs(r, c) for r in range(m) for c in range(n))
