class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"}

        def island_of(start: tuple[int, int]) -> frozenset[tuple[int, int]]:
            island, newest = {start}, {start}
            while newest:
                around = {cell for r, c in newest for cell in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))}
                newest = (around & land) - island
                island |= newest
            return frozenset(island)

        return len({island_of(cell) for cell in land})
