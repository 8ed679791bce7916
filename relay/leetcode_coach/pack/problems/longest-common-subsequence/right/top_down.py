class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        known = [[-1] * len(text2) for _ in text1]

        def longest(i: int, j: int) -> int:
            if i == len(text1) or j == len(text2):
                return 0
            if known[i][j] < 0:
                if text1[i] == text2[j]:
                    known[i][j] = 1 + longest(i + 1, j + 1)
                else:
                    known[i][j] = max(longest(i + 1, j), longest(i, j + 1))
            return known[i][j]

        return longest(0, 0)
