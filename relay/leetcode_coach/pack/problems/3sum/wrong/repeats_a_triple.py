class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        nums.sort()
        triples = []
        for i, first in enumerate(nums):
            if i > 0 and first == nums[i - 1]:
                continue
            left, right = i + 1, len(nums) - 1
            while left < right:
                total = first + nums[left] + nums[right]
                if total == 0:
                    triples.append([first, nums[left], nums[right]])
                if total <= 0:
                    left += 1
                if total >= 0:
                    right -= 1
        return triples
