class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels, row = [], [root] if root else []
        while row:
            levels.append([node.val for node in row])
            row = [child for node in reversed(row) for child in (node.left, node.right) if child]
        return levels
