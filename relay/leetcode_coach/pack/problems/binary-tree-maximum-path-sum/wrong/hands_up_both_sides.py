import math


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = -math.inf

        def gain(node: TreeNode | None) -> int:
            nonlocal best
            if not node:
                return 0
            left = max(gain(node.left), 0)
            right = max(gain(node.right), 0)
            best = max(best, left + node.val + right)
            return node.val + left + right

        gain(root)
        return int(best)
