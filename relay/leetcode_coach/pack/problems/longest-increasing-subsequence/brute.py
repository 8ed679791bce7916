class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        longest: list[int] = []
        for i, value in enumerate(nums):
            longest.append(1 + max((longest[j] for j in range(i) if nums[j] < value), default=0))
        return max(longest)
