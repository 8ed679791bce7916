class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
        order: list[int] = []
        while top < bottom and left < right:
            order += (matrix[top][column] for column in range(left, right + 1))
            order += (matrix[row][right] for row in range(top + 1, bottom + 1))
            if top < bottom and left < right:
                order += (matrix[bottom][column] for column in reversed(range(left, right)))
                order += (matrix[row][left] for row in reversed(range(top + 1, bottom)))
            top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
        return order
