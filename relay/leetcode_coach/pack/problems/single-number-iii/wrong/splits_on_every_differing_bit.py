class Solution:
    def singleNumber(self, nums: list[int]) -> list[int]:
        both = 0
        for value in nums:
            both ^= value
        first = 0
        for value in nums:
            if value & both:
                first ^= value
        return [first, both ^ first]
