class Solution:
    def maxProfit(self, prices: list[int]) -> int:
        # Two calls a level, as `@cache` counts on Python 3.11. Later versions cut `@cache` itself short.
        known: dict[int, int] = {}

        def remembered(day: int) -> int:
            if day not in known:
                known[day] = highest_from(day)
            return known[day]

        def highest_from(day: int) -> int:
            return max(prices[day], remembered(day + 1)) if day < len(prices) else 0

        return max(remembered(day) - price for day, price in enumerate(prices))
