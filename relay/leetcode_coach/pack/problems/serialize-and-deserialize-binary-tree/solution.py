class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        tokens = []

        def write(node: TreeNode | None) -> None:
            if node:
                tokens.append(str(node.val))
                write(node.left)
                write(node.right)
            else:
                tokens.append("#")

        write(root)
        return ",".join(tokens)

    def deserialize(self, data: str) -> TreeNode | None:
        tokens = iter(data.split(","))

        def read() -> TreeNode | None:
            token = next(tokens)
            if token == "#":
                return None
            node = TreeNode(int(token))
            node.left = read()
            node.right = read()
            return node

        return read()
