from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        owed = Counter(t)
        useful = [(index, letter) for index, letter in enumerate(s) if letter in owed]
        unmet, first = len(owed), 0
        found = []
        for index, letter in useful:
            owed[letter] -= 1
            unmet -= owed[letter] == 0
            while unmet == 0:
                start, leaving = useful[first]
                found.append((start, index + 1))
                owed[leaving] += 1
                unmet += owed[leaving] == 1
                first += 1
        start, end = min(found, key=lambda span: span[1] - span[0], default=(0, 0))
        return s[start:end]
