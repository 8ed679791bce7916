class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort()
        cancelled, last_end = 0, intervals[0][1]
        for start, end in intervals[1:]:
            if start < last_end:
                cancelled += 1
                last_end = min(last_end, end)
            else:
                last_end = end
        return cancelled
