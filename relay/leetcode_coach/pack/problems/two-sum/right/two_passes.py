class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        last = {value: i for i, value in enumerate(nums)}
        for i, value in enumerate(nums):
            if last.get(target - value, i) != i:
                return [last[target - value], i]
        return []
