class Solution:
    def longestPalindrome(self, s: str) -> str:
        n = len(s)
        good = [[False] * n for _ in range(n)]
        first, last = n - 1, n - 1
        for i in range(n - 1, -1, -1):
            for j in range(i, n):
                good[i][j] = s[i] == s[j] and (j - i < 2 or good[i + 1][j - 1])
                if good[i][j] and j - i > last - first:
                    first, last = i, j
        return s[first : last + 1]
