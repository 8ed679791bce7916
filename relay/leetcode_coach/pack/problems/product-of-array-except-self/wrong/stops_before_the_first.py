class Solution:
    def productExceptSelf(self, nums: list[int]) -> list[int]:
        answer = []
        before = 1
        for value in nums:
            answer.append(before)
            before *= value
        after = 1
        for i in reversed(range(1, len(nums))):
            answer[i] *= after
            after *= nums[i]
        return answer
