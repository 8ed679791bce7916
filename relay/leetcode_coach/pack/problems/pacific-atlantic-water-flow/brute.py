class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        height = {(r, c): value for r, row in enumerate(heights) for c, value in enumerate(row)}

        def drains_both_ways(start: tuple[int, int]) -> bool:
            wet, newest = {start}, {start}
            while newest:
                newest = {
                    cell
                    for r, c in newest
                    for cell in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
                    if cell in height and cell not in wet and height[cell] <= height[r, c]
                }
                wet |= newest
            pacific = any(r == 0 or c == 0 for r, c in wet)
            return pacific and any(r == len(heights) - 1 or c == len(heights[0]) - 1 for r, c in wet)

        return [list(cell) for cell in height if drains_both_ways(cell)]
