class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        def reach(bars: list[int]) -> list[int]:
            widths: list[int] = []
            lower: list[int] = []
            for index, height in enumerate(bars):
                while lower and bars[lower[-1]] >= height:
                    lower.pop()
                widths.append(index - lower[-1] if lower else index + 1)
                lower.append(index)
            return widths

        left, right = reach(heights), reach(heights[::-1])[::-1]
        return max(height * (a + b - 1) for height, a, b in zip(heights, left, right))
