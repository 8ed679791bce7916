class Solution:
    def singleNumber(self, nums: list[int]) -> list[int]:
        groups = [0, 0]
        for value in nums:
            groups[value & 1] ^= value
        return groups
