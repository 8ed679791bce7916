class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best = ending_here = nums[0]
        for day in range(1, len(nums)):
            ending_here = nums[day] + (ending_here if nums[day - 1] >= 0 else 0)
            best = max(best, ending_here)
        return best
