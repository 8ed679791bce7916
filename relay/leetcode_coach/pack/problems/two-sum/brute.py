class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        return next([j, i] for i in range(len(nums)) for j in range(i) if nums[i] + nums[j] == target)
