from itertools import combinations


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        for length in range(len(text1), 0, -1):
            for picked in combinations(text1, length):
                unread = iter(text2)
                if all(letter in unread for letter in picked):
                    return length
        return 0
