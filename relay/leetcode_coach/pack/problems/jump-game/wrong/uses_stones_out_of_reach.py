class Solution:
    def canJump(self, nums: list[int]) -> bool:
        return len(nums) == 1 or any(i + nums[i] >= len(nums) - 1 for i in range(len(nums) - 1))
