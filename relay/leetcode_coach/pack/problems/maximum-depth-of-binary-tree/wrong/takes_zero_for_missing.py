class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        if not root or not root.val:
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
