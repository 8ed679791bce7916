class Solution:
    def nextGreaterElements(self, nums: list[int]) -> list[int]:
        n = len(nums)
        peak = nums.index(max(nums))
        answer = [-1] * n
        waiting: list[int] = []
        for index in [*range(peak + 1, n), *range(peak + 1)]:
            while waiting and nums[waiting[-1]] < nums[index]:
                answer[waiting.pop()] = nums[index]
            waiting.append(index)
        return answer
