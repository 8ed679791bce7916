from functools import cache


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        @cache
        def can_finish(i: int) -> bool:
            return i == len(s) or any(s[i : i + len(w)] == w and can_finish(i + len(w)) for w in wordDict)

        return can_finish(0)
