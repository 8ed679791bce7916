class Solution:
    def singleNumber(self, nums: list[int]) -> list[int]:
        both = 0
        for value in nums:
            both ^= value
        bit = 1 << ((both & 0xFFFFFFFF).bit_length() - 1)
        with_bit = without_bit = 0
        for value in nums:
            if value & bit:
                with_bit ^= value
            else:
                without_bit ^= value
        return [without_bit, with_bit]
