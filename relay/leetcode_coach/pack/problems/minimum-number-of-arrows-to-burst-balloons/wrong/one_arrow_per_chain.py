class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows = 0
        reach = float("-inf")
        for start, end in sorted(points):
            if start > reach:
                arrows += 1
            reach = max(reach, end)
        return arrows
