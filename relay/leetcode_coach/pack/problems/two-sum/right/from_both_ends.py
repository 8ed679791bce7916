class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        order = sorted(range(len(nums)), key=lambda i: nums[i])
        left, right = 0, len(nums) - 1
        while (total := nums[order[left]] + nums[order[right]]) != target:
            if total < target:
                left += 1
            else:
                right -= 1
        return [order[left], order[right]]
