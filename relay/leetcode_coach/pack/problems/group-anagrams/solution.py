class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: dict[str, list[str]] = {}
        for word in strs:
            label = "".join(sorted(word))
            groups.setdefault(label, []).append(word)
        return list(groups.values())
