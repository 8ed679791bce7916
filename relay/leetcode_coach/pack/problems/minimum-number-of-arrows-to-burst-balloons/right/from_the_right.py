class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        shots: list[int] = []
        for start, end in sorted(points, reverse=True):
            if not shots or end < shots[-1]:
                shots.append(start)
        return len(shots)
