from bisect import bisect_left


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for i, value in enumerate(numbers):
            j = bisect_left(numbers, target - value, i + 1)
            if j < len(numbers) and value + numbers[j] == target:
                return [i + 1, j + 1]
        return []
