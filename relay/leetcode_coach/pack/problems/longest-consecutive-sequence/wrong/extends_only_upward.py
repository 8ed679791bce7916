class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        length: dict[int, int] = {}
        for value in nums:
            length[value] = length.get(value - 1, 0) + 1
        return max(length.values(), default=0)
