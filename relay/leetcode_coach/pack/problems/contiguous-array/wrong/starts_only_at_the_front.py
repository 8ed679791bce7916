class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        best = balance = 0
        for index, value in enumerate(nums):
            balance += 1 if value else -1
            if balance == 0:
                best = index + 1
        return best
