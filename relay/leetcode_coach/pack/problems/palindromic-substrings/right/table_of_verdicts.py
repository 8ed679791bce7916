class Solution:
    def countSubstrings(self, s: str) -> int:
        n = len(s)
        good = [[False] * n for _ in range(n)]
        for length in range(1, n + 1):
            for i in range(n - length + 1):
                j = i + length - 1
                good[i][j] = s[i] == s[j] and (length <= 2 or good[i + 1][j - 1])
        return sum(map(sum, good))
