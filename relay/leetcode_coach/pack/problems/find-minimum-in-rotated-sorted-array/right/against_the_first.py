class Solution:
    def findMin(self, nums: list[int]) -> int:
        best = nums[0]
        left, right = 0, len(nums) - 1
        while left <= right:
            mid = (left + right) // 2
            if nums[mid] >= nums[0]:
                left = mid + 1
            else:
                best = nums[mid]
                right = mid - 1
        return best
