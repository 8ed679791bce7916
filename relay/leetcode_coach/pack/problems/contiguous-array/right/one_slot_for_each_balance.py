from itertools import accumulate


class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        n = len(nums)
        first_at = [n] * (2 * n + 1)
        best = 0
        for index, slot in enumerate(accumulate((2 * value - 1 for value in nums), initial=n)):
            first_at[slot] = min(first_at[slot], index)
            best = max(best, index - first_at[slot])
        return best
