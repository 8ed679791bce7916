class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        if not root or not subRoot:
            return root is subRoot
        if (
            root.val == subRoot.val
            and self.isSubtree(root.left, subRoot.left)
            and self.isSubtree(root.right, subRoot.right)
        ):
            return True
        return self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)
