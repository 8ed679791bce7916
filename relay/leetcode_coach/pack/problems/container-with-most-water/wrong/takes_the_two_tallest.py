class Solution:
    def maxArea(self, height: list[int]) -> int:
        i, j = sorted(range(len(height)), key=lambda i: height[i])[-2:]
        return abs(i - j) * min(height[i], height[j])
