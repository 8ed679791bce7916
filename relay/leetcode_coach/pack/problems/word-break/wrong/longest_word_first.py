class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        while s:
            fitting = [word for word in wordDict if s.startswith(word)]
            if not fitting:
                return False
            s = s[max(map(len, fitting)) :]
        return True
