class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        n = len(matrix)
        old = [row[:] for row in matrix]
        for row in range(n):
            for column in range(n):
                matrix[column][n - 1 - row] = old[row][column]
