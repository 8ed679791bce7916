from itertools import pairwise


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        return 1 + sum(later[0] < earlier[1] for earlier, later in pairwise(sorted(intervals)))
