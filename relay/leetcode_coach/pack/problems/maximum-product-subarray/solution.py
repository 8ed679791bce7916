class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        largest = smallest = 1
        for value in nums:
            candidates = (value, largest * value, smallest * value)
            largest, smallest = max(candidates), min(candidates)
            best = max(best, largest)
        return best
