class Solution:
    def isValid(self, s: str) -> bool:
        left: list[str] = []
        for bracket in s:
            if left and left[-1] + bracket in ("()", "[]", "{}"):
                left.pop()
            else:
                left.append(bracket)
        return len(left) == 0
