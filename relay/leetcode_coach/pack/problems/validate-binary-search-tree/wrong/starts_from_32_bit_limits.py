class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def fits(node: TreeNode | None, low: float, high: float) -> bool:
            if not node:
                return True
            return low < node.val < high and fits(node.left, low, node.val) and fits(node.right, node.val, high)

        return fits(root, -(2**31), 2**31 - 1)
