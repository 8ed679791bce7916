class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        return any(sorted(s2[i : i + len(s1)]) == sorted(s1) for i in range(len(s2)))
