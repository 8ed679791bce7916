from itertools import combinations


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        pairs = combinations(range(len(numbers)), 2)
        return next([i + 1, j + 1] for i, j in pairs if numbers[i] + numbers[j] == target)
