from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = Counter(t)
        held: Counter[str] = Counter()
        best = None
        left = 0
        for right, letter in enumerate(s):
            held[letter] += 1
            while all(held[c] >= wanted[c] for c in wanted):
                if best is None or right - left + 1 < len(best):
                    best = s[left : right + 1]
                held[s[left]] -= 1
                left += 1
        return best or ""
