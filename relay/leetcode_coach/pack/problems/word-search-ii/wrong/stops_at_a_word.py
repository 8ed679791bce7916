class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.word = ""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
            node.word = word

        rows, columns = len(board), len(board[0])
        found: list[str] = []

        def explore(r: int, c: int, parent: TrieNode) -> None:
            letter = board[r][c]
            if letter not in parent.children:
                return
            node = parent.children[letter]
            if node.word:
                found.append(node.word)
                node.word = ""
                return
            board[r][c] = "#"
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= y < rows and 0 <= x < columns:
                    explore(y, x, node)
            board[r][c] = letter
            if not node.children:
                del parent.children[letter]

        for r in range(rows):
            for c in range(columns):
                explore(r, c, root)
        return found
