class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        surplus: dict[str, int] = {}
        for letter in s:
            surplus[letter] = surplus.get(letter, 0) + 1
        for letter in t:
            surplus[letter] = surplus.get(letter, 0) - 1
        return not any(surplus.values())
