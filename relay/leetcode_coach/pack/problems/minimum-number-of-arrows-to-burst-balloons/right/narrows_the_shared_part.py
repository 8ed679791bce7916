class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        points.sort()
        arrows, shared_end = 1, points[0][1]
        for start, end in points:
            if start > shared_end:
                arrows += 1
                shared_end = end
            else:
                shared_end = min(shared_end, end)
        return arrows
