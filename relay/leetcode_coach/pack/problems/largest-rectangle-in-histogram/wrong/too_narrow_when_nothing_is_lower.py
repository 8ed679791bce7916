class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        bars = [*heights, 0]
        best = 0
        rising: list[int] = []
        for index, height in enumerate(bars):
            while rising and bars[rising[-1]] > height:
                bar = rising.pop()
                width = index - rising[-1] - 1 if rising else index - bar
                best = max(best, bars[bar] * width)
            rising.append(index)
        return best
