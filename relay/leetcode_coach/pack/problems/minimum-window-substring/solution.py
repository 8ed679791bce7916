from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        owed = Counter(t)  # below zero: spare copies
        missing = len(t)
        start, length = 0, len(s) + 1
        left = 0
        for right, letter in enumerate(s):
            if owed[letter] > 0:
                missing -= 1
            owed[letter] -= 1
            while missing == 0:
                if right - left + 1 < length:
                    start, length = left, right - left + 1
                owed[s[left]] += 1
                if owed[s[left]] > 0:
                    missing += 1
                left += 1
        return s[start : start + length] if length <= len(s) else ""
