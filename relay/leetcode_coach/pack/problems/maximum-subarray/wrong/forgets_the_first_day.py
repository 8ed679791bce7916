class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, ending_here = nums[-1], nums[0]
        for day in range(1, len(nums)):
            ending_here = max(nums[day], ending_here + nums[day])
            best = max(best, ending_here)
        return best
