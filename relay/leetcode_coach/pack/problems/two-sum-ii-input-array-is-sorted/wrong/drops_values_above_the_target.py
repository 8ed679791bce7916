class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        left, right = 0, len(numbers) - 1
        while left < right:
            total = numbers[left] + numbers[right]
            if total > target or numbers[right] > target:
                right -= 1
            elif total < target:
                left += 1
            else:
                return [left + 1, right + 1]
        return []
