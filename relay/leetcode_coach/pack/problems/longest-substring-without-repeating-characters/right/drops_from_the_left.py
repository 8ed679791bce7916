class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        inside: set[str] = set()
        best = left = 0
        for char in s:
            while char in inside:
                inside.remove(s[left])
                left += 1
            inside.add(char)
            best = max(best, len(inside))
        return best
