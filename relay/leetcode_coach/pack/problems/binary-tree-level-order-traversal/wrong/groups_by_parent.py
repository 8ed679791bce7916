class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels = [[root.val]] if root else []
        nodes = [root] if root else []
        for node in nodes:
            if children := [child for child in (node.left, node.right) if child]:
                levels.append([child.val for child in children])
                nodes += children
        return levels
