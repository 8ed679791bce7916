class Solution:
    def maxArea(self, height: list[int]) -> int:
        first, last, best = len(height), -1, 0
        for i in sorted(range(len(height)), key=lambda i: -height[i]):
            first, last = min(first, i), max(last, i)
            best = max(best, height[i] * max(i - first, last - i))
        return best
