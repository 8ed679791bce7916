class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate, lead = nums[0], 1
        for i in range(1, len(nums)):
            lead += 1 if nums[i] == candidate else -1
            if lead == 0:
                candidate, lead = nums[i], 1
        return candidate
