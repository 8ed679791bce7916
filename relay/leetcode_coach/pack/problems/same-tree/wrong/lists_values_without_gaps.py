class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def listed(node: TreeNode | None) -> list[int]:
            return [node.val, *listed(node.left), *listed(node.right)] if node else []

        return listed(p) == listed(q)
