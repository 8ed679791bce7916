class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        merged: list[list[int]] = []
        for start, end in sorted(intervals, key=lambda pair: pair[1]):
            if merged and start <= merged[-1][1]:
                merged[-1] = [min(merged[-1][0], start), end]
            else:
                merged.append([start, end])
        return merged
