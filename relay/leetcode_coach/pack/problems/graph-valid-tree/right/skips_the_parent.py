class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        adjacent: dict[int, list[int]] = {node: [] for node in range(n)}
        for a, b in edges:
            adjacent[a].append(b)
            adjacent[b].append(a)
        visited: set[int] = set()

        def dfs(node: int, parent: int) -> bool:
            if node in visited:
                return False
            visited.add(node)
            for other in adjacent[node]:
                if other != parent and not dfs(other, node):
                    return False
            return True

        return dfs(0, -1) and len(visited) == n
