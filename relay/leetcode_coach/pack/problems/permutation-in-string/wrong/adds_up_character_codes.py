class Solution:
    def checkInclusion(self, s1: str, s2: str) -> bool:
        wanted, held = sum(map(ord, s1)), 0
        for right, letter in enumerate(s2):
            held += ord(letter)
            if right >= len(s1):
                held -= ord(s2[right - len(s1)])
            if held == wanted:
                return True
        return False
