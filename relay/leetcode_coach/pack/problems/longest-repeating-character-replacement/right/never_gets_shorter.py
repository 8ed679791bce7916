from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: Counter[str] = Counter()
        top = left = 0
        for right, letter in enumerate(s):
            counts[letter] += 1
            top = max(top, counts[letter])
            if right - left + 1 - top > k:
                counts[s[left]] -= 1
                left += 1
        return len(s) - left
