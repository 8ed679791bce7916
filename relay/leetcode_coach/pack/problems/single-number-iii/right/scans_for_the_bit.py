class Solution:
    def singleNumber(self, nums: list[int]) -> list[int]:
        both = 0
        for value in nums:
            both ^= value
        place = 0
        while not (both >> place) & 1:
            place += 1
        groups = [0, 0]
        for value in nums:
            groups[(value >> place) & 1] ^= value
        return groups
