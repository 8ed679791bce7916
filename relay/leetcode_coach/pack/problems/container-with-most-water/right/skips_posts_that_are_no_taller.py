class Solution:
    def maxArea(self, height: list[int]) -> int:
        left, right = 0, len(height) - 1
        best = 0
        while left < right:
            level = min(height[left], height[right])
            best = max(best, (right - left) * level)
            while left < right and height[left] <= level:
                left += 1
            while left < right and height[right] <= level:
                right -= 1
        return best
