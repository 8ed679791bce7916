from math import prod


class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        return [prod(value for j, value in enumerate(nums) if j != i) for i in range(len(nums))]
