from itertools import groupby


class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        strs.sort(key=sorted)
        return [list(group) for _, group in groupby(strs, key=sorted)]
