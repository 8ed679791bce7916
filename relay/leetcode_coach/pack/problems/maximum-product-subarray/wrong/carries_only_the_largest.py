class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        largest = 1
        for value in nums:
            candidates = (value, largest * value)
            largest = max(candidates)
            best = max(best, largest)
        return best
