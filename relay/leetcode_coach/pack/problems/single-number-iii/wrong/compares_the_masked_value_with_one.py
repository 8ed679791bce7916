class Solution:
    def singleNumber(self, nums: list[int]) -> list[int]:
        both = 0
        for value in nums:
            both ^= value
        bit = both & -both
        first = 0
        for value in nums:
            if value & bit == 1:
                first ^= value
        return [first, both ^ first]
