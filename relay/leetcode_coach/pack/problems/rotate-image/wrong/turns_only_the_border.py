class Solution:
    def rotate(self, matrix: list[list[int]]) -> None:
        last = len(matrix) - 1
        for j in range(last):
            spare = matrix[0][j]
            matrix[0][j] = matrix[last - j][0]
            matrix[last - j][0] = matrix[last][last - j]
            matrix[last][last - j] = matrix[j][last]
            matrix[j][last] = spare
