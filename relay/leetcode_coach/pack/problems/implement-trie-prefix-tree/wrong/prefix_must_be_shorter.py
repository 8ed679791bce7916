class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.ends_word = False


class Trie:
    def __init__(self) -> None:
        self.root = TrieNode()

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        node = self._follow(word)
        return node is not None and node.ends_word

    def startsWith(self, prefix: str) -> bool:
        node = self._follow(prefix)
        return node is not None and bool(node.children)

    def _follow(self, letters: str) -> TrieNode | None:
        node = self.root
        for letter in letters:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node
