class Solution:
    def trap(self, height: list[int]) -> int:
        wall = water = 0
        for column in height:
            wall = max(wall, column)
            water += wall - column
        return water
