class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        left_over = 0
        for index, value in enumerate(nums):
            left_over ^= index ^ value
        return left_over
