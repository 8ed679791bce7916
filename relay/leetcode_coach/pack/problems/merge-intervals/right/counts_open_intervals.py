class Solution:
    def merge(self, intervals: list[list[int]]) -> list[list[int]]:
        events = sorted([(start, -1) for start, _ in intervals] + [(end, 1) for _, end in intervals])
        merged: list[list[int]] = []
        depth = began = 0
        for point, change in events:
            if depth == 0:
                began = point
            depth -= change
            if depth == 0:
                merged.append([began, point])
        return merged
