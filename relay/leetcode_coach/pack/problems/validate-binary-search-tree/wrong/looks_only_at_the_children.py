class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        if not root:
            return True
        if (root.left and root.left.val >= root.val) or (root.right and root.right.val <= root.val):
            return False
        return self.isValidBST(root.left) and self.isValidBST(root.right)
