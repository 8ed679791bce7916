from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        total = prod(value for value in nums if value)
        if 0 in nums:
            return [0 if value else total for value in nums]
        return [total // value for value in nums]
