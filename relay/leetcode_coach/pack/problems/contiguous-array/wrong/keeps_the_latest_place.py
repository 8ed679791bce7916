class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        last_at = {0: -1}
        best = balance = 0
        for index, value in enumerate(nums):
            balance += 1 if value else -1
            if balance in last_at:
                best = max(best, index - last_at[balance])
            last_at[balance] = index
        return best
