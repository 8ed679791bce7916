from bisect import bisect_left, bisect_right


class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        low, high = newInterval
        first = bisect_left(intervals, low, key=lambda pair: pair[1])
        stop = bisect_right(intervals, high, key=lambda pair: pair[0])
        if first < stop:
            low, high = min(low, intervals[first][0]), max(high, intervals[stop - 1][1])
        intervals[first:stop] = [[low, high]]
        return intervals
