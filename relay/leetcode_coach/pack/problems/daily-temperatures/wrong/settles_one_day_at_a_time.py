class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        answer = [0] * len(temperatures)
        waiting: list[int] = []
        for today, reading in enumerate(temperatures):
            if waiting and temperatures[waiting[-1]] < reading:
                day = waiting.pop()
                answer[day] = today - day
            waiting.append(today)
        return answer
