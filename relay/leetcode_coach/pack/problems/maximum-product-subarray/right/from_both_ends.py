class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best, forward, backward = nums[0], 1, 1
        for i in range(len(nums)):
            forward = (forward or 1) * nums[i]
            backward = (backward or 1) * nums[-1 - i]
            best = max(best, forward, backward)
        return best
