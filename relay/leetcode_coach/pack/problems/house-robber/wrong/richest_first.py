class Solution:
    def rob(self, nums: list[int]) -> int:
        total = 0
        while max(nums) > 0:
            i = nums.index(max(nums))
            total += nums[i]
            for j in range(max(0, i - 1), min(len(nums), i + 2)):
                nums[j] = 0
        return total
