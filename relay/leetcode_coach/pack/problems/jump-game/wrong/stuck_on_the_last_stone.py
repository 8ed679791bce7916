class Solution:
    def canJump(self, nums: list[int]) -> bool:
        farthest = 0
        for stone, leap in enumerate(nums):
            farthest = max(farthest, stone + leap)
            if farthest == stone:
                return False
        return True
