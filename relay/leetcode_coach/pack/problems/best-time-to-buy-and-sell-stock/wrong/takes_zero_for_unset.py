class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        cheapest = prices[0]
        best = 0
        for price in prices:
            best = max(best, price - cheapest)
            cheapest = min(cheapest, price) if cheapest else price
        return best
