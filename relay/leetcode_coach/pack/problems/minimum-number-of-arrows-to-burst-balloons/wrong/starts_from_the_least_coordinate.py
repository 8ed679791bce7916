class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        arrows = 0
        last_shot = -(2**31)
        for start, end in sorted(points, key=lambda pair: pair[1]):
            if start > last_shot:
                arrows += 1
                last_shot = end
        return arrows
