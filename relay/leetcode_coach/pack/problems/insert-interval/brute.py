from itertools import permutations


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        pairs = [*intervals, newInterval]
        while meeting := [(a, b) for a, b in permutations(pairs, 2) if a[0] <= b[0] <= a[1]]:
            a, b = meeting[0]
            pairs.remove(a)
            pairs.remove(b)
            pairs.append([a[0], max(a[1], b[1])])
        return sorted(pairs)
