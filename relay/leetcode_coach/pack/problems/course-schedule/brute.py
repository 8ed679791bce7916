class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        left = set(range(numCourses))
        for _ in range(numCourses):
            left = {course for course, needed in prerequisites if needed in left}
        return not left
