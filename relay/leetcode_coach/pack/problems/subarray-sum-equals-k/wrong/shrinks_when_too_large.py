class Solution:
    def subarraySum(self, nums: list[int], k: int) -> int:
        found = total = left = 0
        for right, value in enumerate(nums):
            total += value
            while total > k and left < right:
                total -= nums[left]
                left += 1
            found += total == k
        return found
