from collections import Counter
from itertools import accumulate


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        totals = list(accumulate(nums, initial=0))
        later = Counter(totals)
        found = 0
        for total in totals:
            later[total] -= 1
            found += later[total + k]
        return found
