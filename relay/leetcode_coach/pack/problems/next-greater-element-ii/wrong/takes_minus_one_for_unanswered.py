class Solution:
    def nextGreaterElements(self, nums: list[int]) -> list[int]:
        answer = [-1] * len(nums)
        waiting: list[int] = []
        for index, value in enumerate(nums):
            while waiting and nums[waiting[-1]] < value:
                answer[waiting.pop()] = value
            waiting.append(index)
        for index, value in enumerate(nums):
            if answer[index] == -1:
                answer[index] = next((other for other in nums if other > value), -1)
        return answer
