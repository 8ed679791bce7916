class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        return max(prices) - min(prices)
