from itertools import accumulate


class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        balances = list(accumulate((1 - 2 * value for value in nums), initial=0))
        last_at = {balance: index for index, balance in enumerate(balances)}
        return max(last_at[balance] - index for index, balance in enumerate(balances))
