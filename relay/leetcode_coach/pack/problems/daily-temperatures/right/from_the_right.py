class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        answer = [0] * len(temperatures)
        ahead: list[int] = []
        for day in reversed(range(len(temperatures))):
            while ahead and temperatures[ahead[-1]] <= temperatures[day]:
                ahead.pop()
            if ahead:
                answer[day] = ahead[-1] - day
            ahead.append(day)
        return answer
