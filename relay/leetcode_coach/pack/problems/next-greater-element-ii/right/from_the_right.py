class Solution:
    def nextGreaterElements(self, nums: list[int]) -> list[int]:
        answer = [-1] * len(nums)
        ahead = nums[::-1]
        for index in reversed(range(len(nums))):
            while ahead and ahead[-1] <= nums[index]:
                ahead.pop()
            if ahead:
                answer[index] = ahead[-1]
            ahead.append(nums[index])
        return answer
