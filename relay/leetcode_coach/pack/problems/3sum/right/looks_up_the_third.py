class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        found = set()
        for i, first in enumerate(nums):
            seen = set()
            for second in nums[i + 1 :]:
                if -first - second in seen:
                    found.add(tuple(sorted((first, second, -first - second))))
                seen.add(second)
        return [list(triple) for triple in found]
