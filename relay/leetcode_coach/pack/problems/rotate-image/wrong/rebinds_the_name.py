class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        matrix = [list(column) for column in zip(*matrix[::-1])]
