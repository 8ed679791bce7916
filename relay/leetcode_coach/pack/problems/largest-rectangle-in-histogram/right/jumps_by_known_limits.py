class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        n = len(heights)
        left, right = [-1] * n, [n] * n
        for index in range(n):
            other = index - 1
            while other >= 0 and heights[other] >= heights[index]:
                other = left[other]
            left[index] = other
        for index in reversed(range(n)):
            other = index + 1
            while other < n and heights[other] >= heights[index]:
                other = right[other]
            right[index] = other
        return max(heights[index] * (right[index] - left[index] - 1) for index in range(n))
