class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        start = length = 0
        for letter in text1:
            at = text2.find(letter, start)
            if at >= 0:
                start, length = at + 1, length + 1
        return length
