class Solution:
    def rob(self, nums: list[int]) -> int:
        if len(nums) == 1:
            return nums[0]
        best = nums[:2]
        for cash in nums[2:]:
            best.append(max(best[-1], best[-2] + cash))
        return max(best)
