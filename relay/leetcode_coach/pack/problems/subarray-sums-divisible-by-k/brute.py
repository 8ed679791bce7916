class Solution:
    def subarraysDivByK(self, nums: list[int], k: int) -> int:
        return sum(sum(nums[i:j]) % k == 0 for i in range(len(nums)) for j in range(i + 1, len(nums) + 1))
