class Solution:
    def insert(self, intervals: list[list[int]], newInterval: list[int]) -> list[list[int]]:
        low, high = newInterval
        before: list[list[int]] = []
        after: list[list[int]] = []
        for start, end in intervals:
            if end < low:
                before.append([start, end])
            elif start > high:
                after.append([start, end])
            else:
                high = max(high, end)
        return [*before, [low, high], *after]
