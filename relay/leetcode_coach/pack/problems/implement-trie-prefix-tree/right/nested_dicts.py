from typing import Any


class Trie:
    def __init__(self) -> None:
        self.root: dict[str, Any] = {}

    def insert(self, word: str) -> None:
        level = self.root
        for char in word + "$":
            level = level.setdefault(char, {})

    def search(self, word: str) -> bool:
        return self.startsWith(word + "$")

    def startsWith(self, prefix: str) -> bool:
        level = self.root
        for char in prefix:
            if char not in level:
                return False
            level = level[char]
        return True
