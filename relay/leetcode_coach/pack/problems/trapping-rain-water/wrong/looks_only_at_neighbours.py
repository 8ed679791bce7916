class Solution:
    def trap(self, height: list[int]) -> int:
        inner = range(1, len(height) - 1)
        return sum(max(0, min(height[i - 1], height[i + 1]) - height[i]) for i in inner)
