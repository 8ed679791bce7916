class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        n = len(heights)
        return max(min(heights[left:right]) * (right - left) for left in range(n) for right in range(left + 1, n + 1))
