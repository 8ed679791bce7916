class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        counts = [0] * 128
        best = left = 0
        for right, char in enumerate(s):
            counts[ord(char)] += 1
            while counts[ord(char)] > 1:
                counts[ord(s[left])] -= 1
                left += 1
            best = max(best, right - left + 1)
        return best
