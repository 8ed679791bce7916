from collections import Counter


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        return 2 in Counter(nums).values()
