class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        longest = 0
        for start in nums:
            length = 1
            while start + length in nums:
                length += 1
            longest = max(longest, length)
        return longest
