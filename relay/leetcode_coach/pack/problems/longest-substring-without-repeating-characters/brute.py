class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        pieces = (s[i:j] for i in range(len(s)) for j in range(i + 1, len(s) + 1))
        return max((len(piece) for piece in pieces if len(set(piece)) == len(piece)), default=0)
