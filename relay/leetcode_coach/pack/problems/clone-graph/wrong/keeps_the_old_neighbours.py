class Solution:
    def cloneGraph(self, node: Node | None) -> Node | None:
        return Node(node.val, list(node.neighbors)) if node else None
