class Solution:
    def isValid(self, s: str) -> bool:
        for opener, closer in ("()", "[]", "{}"):
            depth = 0
            for bracket in s:
                depth += (bracket == opener) - (bracket == closer)
                if depth < 0:
                    return False
            if depth:
                return False
        return True
