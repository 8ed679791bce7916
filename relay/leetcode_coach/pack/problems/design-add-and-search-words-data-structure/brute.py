class WordDictionary:
    def __init__(self) -> None:
        self.words: list[str] = []

    def addWord(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        return any(
            len(stored) == len(word)
            and all(wanted in (".", letter) for wanted, letter in zip(word, stored, strict=True))
            for stored in self.words
        )
