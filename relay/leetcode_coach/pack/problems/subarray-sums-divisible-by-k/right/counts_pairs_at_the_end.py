from collections import Counter
from itertools import accumulate


class Solution:
    def subarraysDivByK(self, nums: list[int], k: int) -> int:
        sizes = Counter(total % k for total in accumulate(nums, initial=0))
        return sum(size * (size - 1) // 2 for size in sizes.values())
