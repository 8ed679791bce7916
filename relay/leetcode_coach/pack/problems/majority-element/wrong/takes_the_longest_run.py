from itertools import groupby


class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        return max((len(list(run)), value) for value, run in groupby(nums))[1]
