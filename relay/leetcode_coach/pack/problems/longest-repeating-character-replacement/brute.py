class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        pieces = (s[i:j] for i in range(len(s)) for j in range(i + 1, len(s) + 1))
        return max(len(piece) for piece in pieces if any(len(piece) - piece.count(c) <= k for c in set(piece)))
