class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels, row = [], [root]
        while row:
            levels.append([node.val for node in row if node])
            row = [child for node in row if node for child in (node.left, node.right)]
        return levels
