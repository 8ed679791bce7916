from itertools import accumulate


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        changes = sorted([(start, 1) for start, _ in intervals] + [(end, -1) for _, end in intervals])
        return max(accumulate(change for _, change in changes))
