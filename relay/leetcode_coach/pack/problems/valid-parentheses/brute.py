class Solution:
    def isValid(self, s: str) -> bool:
        while s:
            at = next((i for i in range(len(s)) if s[i : i + 2] in ("()", "[]", "{}")), None)
            if at is None:
                return False
            s = s[:at] + s[at + 2 :]
        return True
