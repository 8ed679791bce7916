class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if root:
            self.invertTree(root.left)
            self.invertTree(root.right)
            if root.left and root.right:
                root.left, root.right = root.right, root.left
        return root
