class Solution:
    def singleNumber(self, nums: list[int]) -> list[int]:
        both = 0
        for value in nums:
            both ^= value
        differing_bit = both & -both
        first = 0
        for value in nums:
            if value & differing_bit:
                first ^= value
        return [first, both ^ first]
