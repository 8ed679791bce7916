from itertools import combinations


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        rules = set()
        for earlier, later in combinations(words, 2):
            differences = [(a, b) for a, b in zip(earlier, later, strict=False) if a != b]
            if differences:
                rules.add(differences[0])
            elif len(earlier) > len(later):
                return ""
        left, order = set("".join(words)), ""
        while free := [letter for letter in left if not any((other, letter) in rules for other in left)]:
            order += min(free)
            left.remove(min(free))
        return "" if left else order
