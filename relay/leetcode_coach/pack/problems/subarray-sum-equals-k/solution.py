from collections import Counter


class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        earlier = Counter({0: 1})  # the total before the first element
        found = total = 0
        for value in nums:
            total += value
            found += earlier[total - k]
            earlier[total] += 1
        return found
