class Solution:
    def maxDepth(self, root: TreeNode | None) -> int:
        depth, row = 0, [root] if root else []
        while row:
            depth += 1
            row = [child for node in row for child in (node.left, node.right) if child]
        return depth
