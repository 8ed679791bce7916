from itertools import accumulate


class Solution:
    def subarraysDivByK(self, nums: list[int], k: int) -> int:
        earlier: dict[int, int] = {}
        found = 0
        for total in accumulate(nums):
            remainder = (total % k + k) % k
            found += (remainder == 0) + earlier.get(remainder, 0)
            earlier[remainder] = earlier.get(remainder, 0) + 1
        return found
