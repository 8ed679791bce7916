from bisect import bisect_left


class Solution:
    def search(self, nums: list[int], target: int) -> int:
        left, right = 0, len(nums) - 1
        while left < right:
            mid = (left + right) // 2
            if nums[mid] > nums[right]:
                left = mid + 1
            else:
                right = mid
        start, stop = (left, len(nums)) if target <= nums[-1] else (0, left)
        at = bisect_left(nums, target, start, stop)
        return at if at < stop and nums[at] == target else -1
