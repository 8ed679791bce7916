class Solution:
    def longestPalindrome(self, s: str) -> str:
        backward, best = s[::-1], ""
        for start in range(len(s)):
            while start + len(best) < len(s) and s[start : start + len(best) + 1] in backward:
                best = s[start : start + len(best) + 1]
        return best
