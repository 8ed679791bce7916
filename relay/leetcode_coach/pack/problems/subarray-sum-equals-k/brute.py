class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        return sum(sum(nums[i:j]) == k for i in range(len(nums)) for j in range(i + 1, len(nums) + 1))
