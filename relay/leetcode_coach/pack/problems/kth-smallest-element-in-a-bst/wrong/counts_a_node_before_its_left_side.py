class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        def listed(node: TreeNode | None) -> list[int]:
            return [node.val, *listed(node.left), *listed(node.right)] if node else []

        return listed(root)[k - 1]
