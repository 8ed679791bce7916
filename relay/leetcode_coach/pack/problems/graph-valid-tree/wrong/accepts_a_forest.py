class Solution:
    def validTree(self, n: int, edges: list[list[int]]) -> bool:
        leader = list(range(n))

        def find(node: int) -> int:
            while leader[node] != node:
                leader[node] = leader[leader[node]]
                node = leader[node]
            return node

        for a, b in edges:
            if find(a) == find(b):
                return False
            leader[find(a)] = find(b)
        return True
