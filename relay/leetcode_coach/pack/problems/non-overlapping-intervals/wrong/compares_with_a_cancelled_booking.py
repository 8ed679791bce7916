class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort(key=lambda pair: pair[1])
        return sum(after[0] < before[1] for before, after in zip(intervals, intervals[1:]))
