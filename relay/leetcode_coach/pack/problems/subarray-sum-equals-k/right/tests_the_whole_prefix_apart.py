from itertools import accumulate


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        earlier: dict[int, int] = {}
        found = 0
        for total in accumulate(nums):
            found += (total == k) + earlier.get(total - k, 0)
            earlier[total] = earlier.get(total, 0) + 1
        return found
