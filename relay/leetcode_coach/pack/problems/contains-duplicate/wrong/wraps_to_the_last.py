class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        nums.sort()
        return any(nums[i] == nums[i - 1] for i in range(len(nums)))
