class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        def at(node: TreeNode | None, depth: int) -> list[int]:
            if not node:
                return []
            return at(node.left, depth - 1) + at(node.right, depth - 1) if depth else [node.val]

        levels: list[list[int]] = []
        while level := at(root, len(levels)):
            levels.append(level)
        return levels
