from collections import deque


class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        queue = deque([root])
        while queue:
            if node := queue.popleft():
                node.left, node.right = node.right, node.left
                queue.extend((node.left, node.right))
        return root
