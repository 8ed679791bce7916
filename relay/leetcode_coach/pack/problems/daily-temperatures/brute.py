class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        n = len(temperatures)
        return [
            next((later - day for later in range(day + 1, n) if temperatures[later] > temperatures[day]), 0)
            for day in range(n)
        ]
