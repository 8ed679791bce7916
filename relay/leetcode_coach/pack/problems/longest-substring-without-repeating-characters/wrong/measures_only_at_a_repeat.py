class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen: dict[str, int] = {}
        best = left = 0
        for right, char in enumerate(s):
            if last_seen.get(char, -1) >= left:
                best = max(best, right - left)
                left = last_seen[char] + 1
            last_seen[char] = right
        return best or len(s)
