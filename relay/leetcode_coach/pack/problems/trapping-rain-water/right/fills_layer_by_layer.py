class Solution:
    def trap(self, height: list[int]) -> int:
        waiting: list[int] = []
        water = 0
        for i, column in enumerate(height):
            while waiting and height[waiting[-1]] < column:
                floor = height[waiting.pop()]
                if waiting:
                    water += (min(height[waiting[-1]], column) - floor) * (i - waiting[-1] - 1)
            waiting.append(i)
        return water
