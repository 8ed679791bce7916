from string import ascii_uppercase


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        best = 0
        for target in ascii_uppercase:
            others = left = 0
            for right, letter in enumerate(s):
                others += letter != target
                while others > k:
                    others -= s[left] != target
                    left += 1
                best = max(best, right - left + 1)
        return best
