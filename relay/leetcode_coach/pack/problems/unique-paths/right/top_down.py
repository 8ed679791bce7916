from functools import cache


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        @cache
        def routes(r: int, c: int) -> int:
            if r == m or c == n:
                return 0
            if (r, c) == (m - 1, n - 1):
                return 1
            return routes(r + 1, c) + routes(r, c + 1)

        return routes(0, 0)
