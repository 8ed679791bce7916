class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        length: dict[int, int] = {}
        for value in nums:
            if value not in length:
                below, above = length.get(value - 1, 0), length.get(value + 1, 0)
                length[value] = length[value - below] = length[value + above] = below + above + 1
        return max(length.values(), default=0)
