class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        pairs = {(course, needed) for course, needed in prerequisites}
        return not any((needed, course) in pairs for course, needed in pairs)
