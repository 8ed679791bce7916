from collections import Counter


class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        with_count: list[list[int]] = [[] for _ in range(len(nums) + 1)]
        for value, count in Counter(nums).items():
            with_count[count].append(value)
        most_first = [value for values in reversed(with_count) for value in values]
        return most_first[:k]
