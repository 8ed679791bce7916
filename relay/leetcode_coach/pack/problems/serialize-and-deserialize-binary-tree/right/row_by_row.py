class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        places = [root]
        for node in places:
            if node:
                places += [node.left, node.right]
        return " ".join(str(node.val) if node else "x" for node in places)

    def deserialize(self, data: str) -> TreeNode | None:
        nodes = [None if token == "x" else TreeNode(int(token)) for token in data.split()]
        children = iter(nodes[1:])
        for node in nodes:
            if node:
                node.left, node.right = next(children), next(children)
        return nodes[0]
