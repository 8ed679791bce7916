class Solution:
    def countSubstrings(self, s: str) -> int:
        pieces = (s[start:stop] for start in range(len(s)) for stop in range(start + 1, len(s) + 1))
        return sum(all(a == b for a, b in zip(piece, reversed(piece), strict=True)) for piece in pieces)
