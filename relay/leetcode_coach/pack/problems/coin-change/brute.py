class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        if not coins:
            return 0 if amount == 0 else -1
        counts = []
        for used in range(amount // coins[0] + 1):
            rest = self.coinChange(coins[1:], amount - used * coins[0])
            if rest >= 0:
                counts.append(used + rest)
        return min(counts, default=-1)
