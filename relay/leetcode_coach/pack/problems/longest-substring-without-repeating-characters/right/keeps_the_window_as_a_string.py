class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        window, best = "", 0
        for char in s:
            if char in window:
                window = window[window.index(char) + 1 :]
            window += char
            best = max(best, len(window))
        return best
