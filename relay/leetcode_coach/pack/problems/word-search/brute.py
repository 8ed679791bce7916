class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
        paths: list[list[tuple[int, int]]] = [[]]
        for letter in word:
            places = [(r, c) for r, c in cells if board[r][c] == letter]
            paths = [
                [*path, (r, c)]
                for path in paths
                for r, c in places
                if not path or (abs(r - path[-1][0]) + abs(c - path[-1][1]) == 1 and (r, c) not in path)
            ]
        return bool(paths)
