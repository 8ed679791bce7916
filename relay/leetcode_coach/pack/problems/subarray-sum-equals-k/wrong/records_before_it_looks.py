from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        earlier = Counter({0: 1})
        found = total = 0
        for value in nums:
            total += value
            earlier[total] += 1
            found += earlier[total - k]
        return found
