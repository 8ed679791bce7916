class Solution:
    def levelOrder(self, root: TreeNode | None) -> list[list[int]]:
        levels: list[list[int]] = []

        def visit(node: TreeNode | None, depth: int) -> None:
            if node:
                if depth == len(levels):
                    levels.append([])
                levels[depth].append(node.val)
                visit(node.left, depth + 1)
                visit(node.right, depth + 1)

        visit(root, 0)
        return levels
