from string import ascii_lowercase


class WordDictionary:
    def __init__(self) -> None:
        self.words: set[str] = set()

    def addWord(self, word: str) -> None:
        self.words.add(word)

    def search(self, word: str) -> bool:
        if "." not in word:
            return word in self.words
        return any(self.search(word.replace(".", letter, 1)) for letter in ascii_lowercase)
