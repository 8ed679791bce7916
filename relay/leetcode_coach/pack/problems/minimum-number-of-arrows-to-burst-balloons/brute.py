from functools import cache


class Solution:
    def findMinArrowShots(self, points: list[list[int]]) -> int:
        spots = {spot for pair in points for spot in pair}

        @cache
        def fewest_after(shot: int) -> int:
            """Tries every next spot that leaves no whole balloon behind."""
            ends = [end for start, end in points if start > shot]
            if not ends:
                return 0
            return 1 + min(fewest_after(spot) for spot in spots if shot < spot <= min(ends))

        return fewest_after(min(spots) - 1)
