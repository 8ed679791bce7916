class Solution:
    def isValid(self, s: str) -> bool:
        closer_of = {"(": ")", "[": "]", "{": "}"}
        awaited: list[str] = []
        for bracket in s:
            if bracket in closer_of:
                awaited.append(closer_of[bracket])
            elif awaited and awaited.pop() != bracket:
                return False
        return not awaited
