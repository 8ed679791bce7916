class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, held = [0] * 26, [0] * 26
        for letter in s1:
            wanted[ord(letter) - ord("a")] += 1
        for right, letter in enumerate(s2):
            held[ord(letter) - ord("a")] += 1
            if right >= len(s1):
                held[ord(s2[right - len(s1)]) - ord("a")] -= 1
            if held == wanted:
                return True
        return False
