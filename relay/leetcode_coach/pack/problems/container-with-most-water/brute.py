from itertools import combinations


class Solution:
    def maxArea(self, height: list[int]) -> int:
        return max((j - i) * min(height[i], height[j]) for i, j in combinations(range(len(height)), 2))
