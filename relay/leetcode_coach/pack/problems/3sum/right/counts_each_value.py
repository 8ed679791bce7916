from collections import Counter


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        counts = Counter(nums)
        values = sorted(counts)
        triples = []
        for i, low in enumerate(values):
            for middle in values[i:]:
                high = -low - middle
                if high >= middle and high in counts:
                    triple = [high, middle, low]
                    if all(triple.count(value) <= counts[value] for value in triple):
                        triples.append(triple)
        return triples
