class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        present = set(nums)
        longest = 1
        for start in present:
            if start - 1 not in present:
                end = start
                while end in present:
                    end += 1
                longest = max(longest, end - start)
        return longest
