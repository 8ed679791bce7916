class Solution:
    def trap(self, height: list[int]) -> int:
        wall = pool = water = 0
        for column in height:
            if column >= wall:
                wall, water, pool = column, water + pool, 0
            else:
                pool += wall - column
        return water
