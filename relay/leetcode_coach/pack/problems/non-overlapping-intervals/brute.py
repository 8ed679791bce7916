from functools import cache


class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        @cache
        def most_from(time: int) -> int:
            return max((1 + most_from(end) for start, end in intervals if start >= time), default=0)

        return len(intervals) - most_from(min(start for start, _ in intervals))
