class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        answer = 0
        for place in range(32):
            answer |= (sum(value >> place & 1 for value in nums) % 3) << place
        return answer
