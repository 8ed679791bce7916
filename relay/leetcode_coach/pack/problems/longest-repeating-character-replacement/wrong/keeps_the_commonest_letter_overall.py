from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        target = Counter(s).most_common(1)[0][0]
        best = others = left = 0
        for right, letter in enumerate(s):
            others += letter != target
            while others > k:
                others -= s[left] != target
                left += 1
            best = max(best, right - left + 1)
        return best
