class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        left = right = root
        depth = 0
        while left or right:
            depth += 1
            left, right = left and left.left, right and right.right
        return depth
