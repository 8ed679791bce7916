class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        on_path: set[int] = set()

        def dfs(course: int) -> bool:
            if course in on_path:
                return False
            on_path.add(course)
            for needed in needs[course]:
                if not dfs(needed):
                    return False
            return True

        for course in range(numCourses):
            on_path.clear()
            if not dfs(course):
                return False
        return True
