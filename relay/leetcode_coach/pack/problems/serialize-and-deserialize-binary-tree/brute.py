class Codec:
    def serialize(self, root: TreeNode | None) -> str:
        found = [("T", root)] if root else []
        for path, node in found:
            found += [(path + turn, child) for turn, child in (("L", node.left), ("R", node.right)) if child]
        return " ".join(f"{path}:{node.val}" for path, node in found)

    def deserialize(self, data: str) -> TreeNode | None:
        nodes = {path: TreeNode(int(value)) for path, value in (item.split(":") for item in data.split())}
        for path, node in nodes.items():
            node.left, node.right = nodes.get(path + "L"), nodes.get(path + "R")
        return nodes.get("T")
