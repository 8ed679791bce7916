class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        best = dearest = 0
        for price in reversed(prices):
            dearest = max(dearest, price)
            best = max(best, dearest - price)
        return best
