class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return next(value for value in nums if 2 * nums.count(value) > len(nums))
