class Solution:
    def checkSubarraySum(self, nums: list[int], k: int) -> bool:
        return any(sum(nums[i:j]) % k == 0 for i in range(len(nums)) for j in range(i + 2, len(nums) + 1))
