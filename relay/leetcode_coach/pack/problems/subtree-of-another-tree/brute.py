class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def nested(node: TreeNode | None) -> object:
            return (node.val, nested(node.left), nested(node.right)) if node else None

        nodes = [root]
        for node in nodes:
            if node:
                nodes += [node.left, node.right]
        return nested(subRoot) in map(nested, nodes)
