class Solution:
    def longestConsecutive(self, nums: list[int]) -> int:
        nums.sort()
        best = run = min(1, len(nums))
        for i in range(1, len(nums)):
            run = run + 1 if nums[i] == nums[i - 1] + 1 else 1
            best = max(best, run)
        return best
