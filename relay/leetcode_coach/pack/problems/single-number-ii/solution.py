class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        answer = 0
        for place in range(32):
            ones = sum((value >> place) & 1 for value in nums)
            answer |= (ones % 3) << place
        # Bit 31 is the sign, but Python's integers have no top bit, so it was read as +2^31.
        return answer - 2**32 if answer >= 2**31 else answer
