class Solution:
    def cloneGraph(self, node: Node) -> Node:
        copies: dict[Node, Node] = {}

        def copy_of(original: Node) -> Node:
            if original not in copies:
                copies[original] = Node(original.val)
                copies[original].neighbors = [copy_of(other) for other in original.neighbors]
            return copies[original]

        return copy_of(node)
