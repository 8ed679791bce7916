class Solution:
    def longestPalindrome(self, s: str) -> str:
        pieces = (s[start:stop] for start in range(len(s)) for stop in range(start + 1, len(s) + 1))
        return max(
            (piece for piece in pieces if all(a == b for a, b in zip(piece, reversed(piece), strict=True))), key=len
        )
