class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def listed(node: TreeNode | None) -> list[int | None]:
            return [*listed(node.left), node.val, *listed(node.right)] if node else [None]

        return listed(p) == listed(q)
