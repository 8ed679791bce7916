class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        order = []
        row, column, down, across = 0, -1, 0, 1
        leg, next_leg = len(matrix[0]), len(matrix) - 1
        while leg:
            for _ in range(leg):
                row, column = row + down, column + across
                order.append(matrix[row][column])
            down, across = across, -down
            leg, next_leg = next_leg, leg - 1
        return order
