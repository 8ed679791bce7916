class Solution:
    def canJump(self, nums: list[int]) -> bool:
        reached = [True] + [False] * (len(nums) - 1)
        for stone, leap in enumerate(nums):
            for landing in range(stone + 1, min(len(nums), stone + leap + 1)):
                reached[landing] = reached[landing] or reached[stone]
        return reached[-1]
