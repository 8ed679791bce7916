class Solution:
    def lowestCommonAncestor(self, root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
        if root.left and p.val <= root.val and q.val <= root.val:
            return self.lowestCommonAncestor(root.left, p, q)
        if root.right and p.val > root.val and q.val > root.val:
            return self.lowestCommonAncestor(root.right, p, q)
        return root
