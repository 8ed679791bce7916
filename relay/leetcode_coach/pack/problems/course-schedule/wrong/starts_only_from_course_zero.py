class Solution:
    def canFinish(self, numCourses: int, prerequisites: list[list[int]]) -> bool:
        needs: list[list[int]] = [[] for _ in range(numCourses)]
        for course, needed in prerequisites:
            needs[course].append(needed)
        on_path: set[int] = set()
        cleared: set[int] = set()

        def dfs(course: int) -> bool:
            if course in cleared:
                return True
            if course in on_path:
                return False
            on_path.add(course)
            for needed in needs[course]:
                if not dfs(needed):
                    return False
            on_path.remove(course)
            cleared.add(course)
            return True

        return dfs(0)
