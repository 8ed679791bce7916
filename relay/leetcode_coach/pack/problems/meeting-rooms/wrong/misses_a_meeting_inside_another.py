from itertools import pairwise


class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        return all(not later[0] < earlier[1] <= later[1] for earlier, later in pairwise(sorted(intervals)))
