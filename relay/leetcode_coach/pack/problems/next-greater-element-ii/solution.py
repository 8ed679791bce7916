class Solution:
    def nextGreaterElements(self, nums: list[int]) -> list[int]:
        n = len(nums)
        answer = [-1] * n
        waiting: list[int] = []
        for step in range(2 * n):
            value = nums[step % n]
            while waiting and nums[waiting[-1]] < value:
                answer[waiting.pop()] = value
            if step < n:
                waiting.append(step)
        return answer
