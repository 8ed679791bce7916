class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        present = set(nums)
        found = set()
        for i, first in enumerate(nums):
            for second in nums[i + 1 :]:
                if -first - second in present:
                    found.add(tuple(sorted((first, second, -first - second))))
        return [list(triple) for triple in found]
