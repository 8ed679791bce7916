class Solution:
    def largestRectangleArea(self, heights: list[int]) -> int:
        best = 0
        rising: list[tuple[int, int]] = []  # (how far left it reaches, height)
        for index, height in enumerate([*heights, 0]):
            left = index
            while rising and rising[-1][1] >= height:
                left, taller = rising.pop()
                best = max(best, taller * (index - left))
            rising.append((left, height))
        return best
