class Solution:
    def singleNumber(self, nums: list[int]) -> list[int]:
        return [value for value in nums if nums.count(value) == 1]
