class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        for row, values in enumerate(matrix):
            for column in range(len(values)):
                if values[column] == 0:
                    values[:] = [-1 if value else 0 for value in values]
                    for other in matrix:
                        other[column] = -1 if other[column] else 0
        for values in matrix:
            values[:] = [0 if value == -1 else value for value in values]
