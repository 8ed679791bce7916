class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        ends = sorted(end for _, end in intervals)
        rooms = ended = 0
        for start in sorted(start for start, _ in intervals):
            if start >= ends[ended]:
                ended += 1
            else:
                rooms += 1
        return rooms
