class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        for row, values in enumerate(matrix):
            for column in range(len(values)):
                if values[column] == 0:
                    values[:] = [0] * len(values)
                    for other in matrix:
                        other[column] = 0
