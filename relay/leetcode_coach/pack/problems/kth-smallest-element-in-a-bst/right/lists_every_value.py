class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        values: list[int] = []

        def visit(node: TreeNode | None) -> None:
            if node:
                visit(node.left)
                values.append(node.val)
                visit(node.right)

        visit(root)
        return values[k - 1]
