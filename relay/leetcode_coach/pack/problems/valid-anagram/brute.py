class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        unused = list(t)
        for letter in s:
            for i, other in enumerate(unused):
                if other == letter:
                    del unused[i]
                    break
            else:
                return False
        return not unused
