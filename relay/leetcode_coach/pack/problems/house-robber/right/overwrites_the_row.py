class Solution:
    def rob(self, nums: list[int]) -> int:
        for i in range(1, len(nums)):
            nums[i] = max(nums[i - 1], nums[i] + (nums[i - 2] if i > 1 else 0))
        return nums[-1]
