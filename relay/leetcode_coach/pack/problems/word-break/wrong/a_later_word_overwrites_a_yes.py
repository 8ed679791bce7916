class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        can_cut = [True] + [False] * len(s)
        for end in range(1, len(s) + 1):
            for word in wordDict:
                if s[:end].endswith(word):
                    can_cut[end] = can_cut[end - len(word)]
        return can_cut[-1]
