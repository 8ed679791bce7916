class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        first_at: dict[int, int] = {}
        best = balance = 0
        for index, value in enumerate(nums):
            balance += 1 if value else -1
            if balance in first_at:
                best = max(best, index - first_at[balance])
            else:
                first_at[balance] = index
        return best
