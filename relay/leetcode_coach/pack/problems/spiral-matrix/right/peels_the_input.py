class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        order = []
        while matrix and matrix[0]:
            order += matrix.pop(0)
            order += [row.pop() for row in matrix]
            if matrix and matrix[0]:
                order += matrix.pop()[::-1]
                order += [row.pop(0) for row in reversed(matrix)]
        return order
