class Solution:
    def canAttendMeetings(self, intervals: list[list[int]]) -> bool:
        running = 0
        for _, change in sorted([(start, 1) for start, _ in intervals] + [(end, -1) for _, end in intervals]):
            running += change
            if running > 1:
                return False
        return True
