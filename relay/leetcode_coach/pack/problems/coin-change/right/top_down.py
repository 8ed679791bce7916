from functools import cache


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        @cache
        def fewest(left: int) -> int:
            if left == 0:
                return 0
            best = amount + 1
            for coin in coins:
                if coin <= left:
                    best = min(best, fewest(left - coin) + 1)
            return best

        return fewest(amount) if fewest(amount) <= amount else -1
