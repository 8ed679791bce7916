class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, total, lowest = nums[0], 0, 0
        for value in nums:
            total += value
            best = max(best, total - lowest)
            lowest = min(lowest, total)
        return best
