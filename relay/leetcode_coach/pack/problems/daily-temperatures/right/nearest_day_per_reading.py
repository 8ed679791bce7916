class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        n = len(temperatures)
        answer = [0] * n
        nearest = [n] * 102
        for day in reversed(range(n)):
            warmer = min(nearest[temperatures[day] + 1 :])
            if warmer < n:
                answer[day] = warmer - day
            nearest[temperatures[day]] = day
        return answer
