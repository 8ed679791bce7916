class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        row = [1] * n
        for _ in range(m - 1):
            for column in range(n - 1, 0, -1):
                row[column] += row[column - 1]
        return row[-1]
