class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        answer = []
        before = 1
        for value in nums:
            answer.append(before)
            before *= value
        after = 1
        for i in reversed(range(len(nums))):
            after *= nums[i]
            answer[i] *= after
        return answer
