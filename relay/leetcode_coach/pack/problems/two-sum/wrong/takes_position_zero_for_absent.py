class Solution:
    def twoSum(self, nums: list[int], target: int) -> list[int]:
        position_of: dict[int, int] = {}
        for position, value in enumerate(nums):
            partner = target - value
            if position_of.get(partner):
                return [position_of[partner], position]
            position_of[value] = position
        return []
