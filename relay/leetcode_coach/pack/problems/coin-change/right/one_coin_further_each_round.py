class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        level, seen, used = {0}, {0}, 0
        while level:
            if amount in level:
                return used
            level = {total + coin for total in level for coin in coins if total + coin <= amount} - seen
            seen |= level
            used += 1
        return -1
