class Solution:
    def minWindow(self, s: str, t: str) -> str:
        for length in range(len(t), len(s) + 1):
            for start in range(len(s) - length + 1):
                piece = s[start : start + length]
                if all(piece.count(letter) >= t.count(letter) for letter in t):
                    return piece
        return ""
