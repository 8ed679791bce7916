from collections import defaultdict
from itertools import accumulate


class Solution:
    def checkSubarraySum(self, nums: list[int], k: int) -> bool:
        places = defaultdict(list)
        for index, total in enumerate(accumulate(nums, initial=0)):
            places[total % k].append(index)
        return any(each[-1] - each[0] >= 2 for each in places.values())
