class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows = 0
        last_shot = float("-inf")
        for start, end in sorted(points):
            if start > last_shot:
                arrows += 1
                last_shot = end
        return arrows
