class Solution:
    def nextGreaterElements(self, nums: list[int]) -> list[int]:
        return [
            next((later for later in nums[index + 1 :] + nums[:index] if later > value), -1)
            for index, value in enumerate(nums)
        ]
