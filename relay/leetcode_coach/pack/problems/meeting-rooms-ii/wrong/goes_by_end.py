from heapq import heappop, heappush


class Solution:
    def minMeetingRooms(self, intervals: list[list[int]]) -> int:
        free_at: list[int] = []
        for start, end in sorted(intervals, key=lambda meeting: meeting[1]):
            if free_at and free_at[0] <= start:
                heappop(free_at)
            heappush(free_at, end)
        return len(free_at)
