from collections import Counter


class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted = Counter(s1)
        held: Counter[str] = Counter()
        for letter in s2:
            if held[letter] == wanted[letter]:
                held.clear()
            if wanted[letter]:
                held[letter] += 1
            if held == wanted:
                return True
        return False
