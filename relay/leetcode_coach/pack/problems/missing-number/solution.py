class Solution:
    def missingNumber(self, nums: list[int]) -> int:
        left_over = len(nums)
        for index, value in enumerate(nums):
            left_over ^= index ^ value
        return left_over
