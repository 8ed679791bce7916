class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        def find(node: TreeNode | None) -> int | None:
            nonlocal k
            if not node:
                return None
            if found := find(node.left):
                return found
            k -= 1
            return node.val if k <= 0 else find(node.right)

        return find(root) or 0
