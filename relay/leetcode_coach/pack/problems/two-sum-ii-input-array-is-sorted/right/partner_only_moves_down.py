class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        right = len(numbers) - 1
        for left, value in enumerate(numbers):
            while value + numbers[right] > target:
                right -= 1
            if value + numbers[right] == target:
                return [left + 1, right + 1]
        return []
