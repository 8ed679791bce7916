class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        def holds(node: TreeNode | None, target: TreeNode) -> bool:
            return node is not None and (node is target or holds(node.left, target) or holds(node.right, target))

        for child in (root.left, root.right):
            if child and holds(child, p) and holds(child, q):
                return self.lowestCommonAncestor(child, p, q)
        return root
