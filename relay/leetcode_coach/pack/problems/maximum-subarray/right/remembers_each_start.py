class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        # Two calls a level, as `@cache` counts on Python 3.11. Later versions cut `@cache` itself short.
        known: dict[int, int] = {}

        def remembered(start: int) -> int:
            if start not in known:
                known[start] = best_from(start)
            return known[start]

        def best_from(start: int) -> int:
            return nums[start] + max(0, remembered(start + 1)) if start < len(nums) else 0

        return max(remembered(start) for start in range(len(nums)))
