class Solution:
    def trap(self, height: list[int]) -> int:
        water = 0
        for columns in (height, height[::-1]):
            wall = pool = 0
            for column in columns:
                if column >= wall:
                    wall, water, pool = column, water + pool, 0
                else:
                    pool += wall - column
        return water
