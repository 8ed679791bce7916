class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        counts: dict[int, int] = {}
        for value in nums:
            counts[value] = counts.get(value, 0) + 1
            if counts[value] >= len(nums) // 2:
                return value
        return nums[0]
