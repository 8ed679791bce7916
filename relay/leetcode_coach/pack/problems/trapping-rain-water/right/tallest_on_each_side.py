from itertools import accumulate


class Solution:
    def trap(self, height: list[int]) -> int:
        from_left = accumulate(height, max)
        from_right = list(accumulate(reversed(height), max))[::-1]
        return sum(map(min, from_left, from_right)) - sum(height)
