class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        position_of: dict[int, int] = {}
        for position, value in enumerate(nums):
            partner = target - value
            if value <= target and partner in position_of:
                return [position_of[partner], position]
            position_of[value] = position
        return []
