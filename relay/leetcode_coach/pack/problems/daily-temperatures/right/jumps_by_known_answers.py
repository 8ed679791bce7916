class Solution:
    def dailyTemperatures(self, temperatures: list[int]) -> list[int]:
        answer = [0] * len(temperatures)
        for day in reversed(range(len(temperatures) - 1)):
            later = day + 1
            while temperatures[later] <= temperatures[day] and answer[later]:
                later += answer[later]
            if temperatures[later] > temperatures[day]:
                answer[day] = later - day
        return answer
