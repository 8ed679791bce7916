class Solution:
    def canJump(self, nums: list[int]) -> bool:
        farthest = 0
        for stone, leap in enumerate(nums):
            if stone > farthest:
                return False
            farthest = max(farthest, stone + leap)
        return True
