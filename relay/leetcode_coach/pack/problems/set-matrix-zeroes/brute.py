class Solution:
    def setZeroes(self, matrix: list[list[int]]) -> None:
        old = [values[:] for values in matrix]
        for row, values in enumerate(old):
            for column, value in enumerate(values):
                if value == 0:
                    for other in range(len(values)):
                        matrix[row][other] = 0
                    for other in range(len(old)):
                        matrix[other][column] = 0
