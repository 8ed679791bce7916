class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, columns = len(heights), len(heights[0])

        def climb(shore: list[tuple[int, int]]) -> set[tuple[int, int]]:
            reached = set(shore)
            pending = list(reached)
            while pending:
                r, c = pending.pop()
                for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    inside = 0 <= y < rows and 0 <= x < columns
                    if inside and (y, x) not in reached and heights[y][x] > heights[r][c]:
                        reached.add((y, x))
                        pending.append((y, x))
            return reached

        pacific = climb([(0, c) for c in range(columns)] + [(r, 0) for r in range(rows)])
        atlantic = climb([(rows - 1, c) for c in range(columns)] + [(r, columns - 1) for r in range(rows)])
        return [[r, c] for r, c in sorted(pacific & atlantic)]
