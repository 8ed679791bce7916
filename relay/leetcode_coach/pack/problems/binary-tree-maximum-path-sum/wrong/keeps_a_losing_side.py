import math


class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        best = -math.inf

        def gain(node: TreeNode | None) -> int:
            nonlocal best
            if not node:
                return 0
            left = gain(node.left)
            right = gain(node.right)
            best = max(best, left + node.val + right)
            return node.val + max(left, right)

        gain(root)
        return int(best)
