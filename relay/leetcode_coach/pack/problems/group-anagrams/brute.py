class Solution:
    def groupAnagrams(self, strs: list[str]) -> list[list[str]]:
        groups: list[list[str]] = []
        for word in strs:
            for group in groups:
                if all(word.count(letter) == group[0].count(letter) for letter in word + group[0]):
                    group.append(word)
                    break
            else:
                groups.append([word])
        return groups
