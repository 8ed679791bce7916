class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        if not root or not (root.left or root.right):
            return 0
        return 1 + max(self.maxDepth(root.left), self.maxDepth(root.right))
