class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)

        seen: set[int] = set()
        components = 0
        for start in range(n):
            if start in seen:
                continue
            components += 1
            seen.add(start)
            pending = [start]
            while pending:
                for other in neighbours[pending.pop()]:
                    if other not in seen:
                        seen.add(other)
                        pending.append(other)
        return components
