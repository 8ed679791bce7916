class Solution:
    def singleNumber(self, nums: list[int]) -> list[int]:
        both = 0
        for value in nums:
            both ^= value
        bit = next((1 << place for place in range(31) if both >> place & 1), 0)
        first = 0
        for value in nums:
            if value & bit:
                first ^= value
        return [first, both ^ first]
