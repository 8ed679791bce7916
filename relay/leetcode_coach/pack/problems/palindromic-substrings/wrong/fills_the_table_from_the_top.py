class Solution:
    def countSubstrings(self, s: str) -> int:
        n = len(s)
        good = [[False] * n for _ in range(n)]
        for i in range(n):
            for j in range(i, n):
                good[i][j] = s[i] == s[j] and (j - i < 3 or good[i + 1][j - 1])
        return sum(map(sum, good))
