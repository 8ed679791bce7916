class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        apart: list[list[int]] = []
        for start, end in intervals:
            met = [other for other in apart if other[0] <= end and start <= other[1]]
            ends = [start, end, *(point for other in met for point in other)]
            apart = [other for other in apart if other not in met] + [[min(ends), max(ends)]]
        return apart
