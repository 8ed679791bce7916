from itertools import pairwise


class Solution:
    def alienOrder(self, words: list[str]) -> str:
        followers: dict[str, list[str]] = {letter: [] for word in words for letter in word}
        waits_for = dict.fromkeys(followers, 0)
        for earlier, later in pairwise(words):
            for a, b in zip(earlier, later, strict=False):
                if a != b:
                    followers[a].append(b)
                    waits_for[b] += 1
                    break

        ready = [letter for letter in followers if waits_for[letter] == 0]
        order: list[str] = []
        while ready:
            order.append(ready.pop())
            for letter in followers[order[-1]]:
                waits_for[letter] -= 1
                if waits_for[letter] == 0:
                    ready.append(letter)
        return "".join(order) if len(order) == len(followers) else ""
