class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        candidate, lead = nums[0], 0
        for value in nums:
            if lead == 0:
                candidate = value
            elif value == candidate:
                lead += 1
            else:
                lead -= 1
        return candidate
