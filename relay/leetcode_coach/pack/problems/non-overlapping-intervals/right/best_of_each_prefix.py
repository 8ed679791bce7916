from bisect import bisect_right


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        intervals.sort(key=lambda pair: pair[1])
        ends = [end for _, end in intervals]
        most = [0]
        for start, _ in intervals:
            most.append(max(most[-1], 1 + most[bisect_right(ends, start)]))
        return len(intervals) - most[-1]
