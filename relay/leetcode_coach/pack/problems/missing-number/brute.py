class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        return next(ticket for ticket in range(len(nums) + 1) if ticket not in nums)
