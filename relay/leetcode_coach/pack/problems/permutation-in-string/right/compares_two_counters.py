from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, held = Counter(s1), Counter(s2[: len(s1)])
        for right in range(len(s1), len(s2)):
            if held == wanted:
                return True
            held[s2[right]] += 1
            held[s2[right - len(s1)]] -= 1
        return held == wanted
