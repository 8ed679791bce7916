from functools import cache


class Solution:
    def rob(self, nums: list[int]) -> int:
        @cache
        def best(i: int, took_first: bool) -> int:
            if i >= len(nums) or (took_first and i == len(nums) - 1):
                return 0
            return max(best(i + 1, took_first), nums[i] + best(i + 2, took_first or i == 0))

        return best(0, False)
