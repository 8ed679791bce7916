class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        m, n = len(matrix), len(matrix[0])
        clear_top = 0 in matrix[0]
        clear_left = any(values[0] == 0 for values in matrix)
        for row in range(1, m):
            for column in range(1, n):
                if matrix[row][column] == 0:
                    matrix[row][0] = matrix[0][column] = 0
        for row in range(1, m):
            for column in range(1, n):
                if matrix[row][0] == 0 or matrix[0][column] == 0:
                    matrix[row][column] = 0
        if clear_top or clear_left:
            for column in range(n):
                matrix[0][column] = 0
        if clear_left:
            for values in matrix:
                values[0] = 0
