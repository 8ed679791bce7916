class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = nums[0]
        largest = smallest = 1
        for value in nums:
            largest = max(value, largest * value, smallest * value)
            smallest = min(value, largest * value, smallest * value)
            best = max(best, largest)
        return best
