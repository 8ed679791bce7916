from typing import Any


class WordDictionary:
    def __init__(self) -> None:
        self.root: dict[str, Any] = {}

    def addWord(self, word: str) -> None:
        level = self.root
        for char in word + "$":
            level = level.setdefault(char, {})

    def search(self, word: str) -> bool:
        levels = [self.root]
        for char in word + "$":
            if char == ".":
                levels = [child for level in levels for child in level.values()]
            else:
                levels = [level[char] for level in levels if char in level]
        return bool(levels)
