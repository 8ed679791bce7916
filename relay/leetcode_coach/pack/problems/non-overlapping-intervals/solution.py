class Solution:
    def eraseOverlapIntervals(self, intervals: list[list[int]]) -> int:
        cancelled = 0
        free_from = float("-inf")
        for start, end in sorted(intervals, key=lambda pair: pair[1]):
            if start >= free_from:
                free_from = end
            else:
                cancelled += 1
        return cancelled
