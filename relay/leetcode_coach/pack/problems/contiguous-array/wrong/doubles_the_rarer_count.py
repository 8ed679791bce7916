class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        return 2 * min(nums.count(0), nums.count(1))
