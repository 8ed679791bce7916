class Solution:
    def countComponents(self, n: int, edges: list[list[int]]) -> int:
        leader = list(range(n))

        def find(node: int) -> int:
            while leader[node] != node:
                leader[node] = leader[leader[node]]
                node = leader[node]
            return node

        count = n
        for a, b in edges:
            if find(a) != find(b):
                leader[a] = find(b)
                count -= 1
        return count
