class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        kept: list[list[int]] = []
        for start, end in sorted(intervals, key=lambda pair: pair[1] - pair[0]):
            if all(end <= other[0] or other[1] <= start for other in kept):
                kept.append([start, end])
        return len(intervals) - len(kept)
