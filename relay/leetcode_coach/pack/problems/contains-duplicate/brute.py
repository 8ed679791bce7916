class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return any(nums[i] == nums[j] for i in range(len(nums)) for j in range(i))
