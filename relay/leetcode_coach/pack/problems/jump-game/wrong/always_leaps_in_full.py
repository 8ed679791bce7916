class Solution:
    def canJump(self, nums: list[int]) -> bool:
        stone = 0
        while stone < len(nums) - 1 and nums[stone]:
            stone += nums[stone]
        return stone >= len(nums) - 1
