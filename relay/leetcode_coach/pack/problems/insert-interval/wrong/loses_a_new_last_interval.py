class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        low, high = newInterval
        result: list[list[int]] = []
        for index, (start, end) in enumerate(intervals):
            if start > high:
                return [*result, [low, high], *intervals[index:]]
            if end < low:
                result.append([start, end])
            else:
                low, high = min(low, start), max(high, end)
        return result
