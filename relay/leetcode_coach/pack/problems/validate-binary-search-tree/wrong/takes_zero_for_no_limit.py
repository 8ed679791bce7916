class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def fits(node: TreeNode | None, low: int | None, high: int | None) -> bool:
            if not node:
                return True
            if (low and node.val <= low) or (high and node.val >= high):
                return False
            return fits(node.left, low, node.val) and fits(node.right, node.val, high)

        return fits(root, None, None)
