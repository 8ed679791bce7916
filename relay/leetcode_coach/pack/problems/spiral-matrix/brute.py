class Solution:
    def spiralOrder(self, matrix: list[list[int]]) -> list[int]:
        unread = {(row, column) for row in range(len(matrix)) for column in range(len(matrix[0]))}
        order = []
        row, column, down, across = 0, 0, 0, 1
        while unread:
            unread.remove((row, column))
            order.append(matrix[row][column])
            if (row + down, column + across) not in unread:
                down, across = across, -down
            row, column = row + down, column + across
        return order
