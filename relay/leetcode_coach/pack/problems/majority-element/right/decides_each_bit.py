class Solution:
    def majorityElement(self, nums: list[int]) -> int:
        answer = 0
        for place in range(32):
            if 2 * sum(value >> place & 1 for value in nums) > len(nums):
                answer |= 1 << place
        return answer - 2**32 if answer >= 2**31 else answer
