class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        answer = [0] * len(temperatures)
        waiting: list[int] = []
        for today, reading in enumerate(temperatures):
            while waiting and temperatures[waiting[0]] < reading:
                day = waiting.pop(0)
                answer[day] = today - day
            waiting.append(today)
        return answer
