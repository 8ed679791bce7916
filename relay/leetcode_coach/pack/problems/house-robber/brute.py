class Solution:
    def rob(self, nums: list[int]) -> int:
        def best(start: int, stop: int) -> int:
            if start >= stop:
                return 0
            return max(best(start + 1, stop), nums[start] + best(start + 2, stop))

        return best(0, len(nums))
