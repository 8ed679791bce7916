from collections import deque


class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        if not node:
            return None
        clones = {node.val: Node(node.val)}
        queue = deque([node])
        while queue:
            current = queue.popleft()
            for neighbor in current.neighbors:
                if neighbor.val not in clones:
                    clones[neighbor.val] = Node(neighbor.val)
                    queue.append(neighbor)
                clones[current.val].neighbors.append(clones[neighbor.val])
        return clones[node.val]
