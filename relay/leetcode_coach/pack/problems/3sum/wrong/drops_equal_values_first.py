class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums = sorted(set(nums))
        triples = []
        for i, first in enumerate(nums):
            left, right = i + 1, len(nums) - 1
            while left < right:
                total = first + nums[left] + nums[right]
                if total == 0:
                    triples.append([first, nums[left], nums[right]])
                if total <= 0:
                    left += 1
                else:
                    right -= 1
        return triples
