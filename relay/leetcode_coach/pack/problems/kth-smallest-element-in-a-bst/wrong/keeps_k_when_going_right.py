class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        def size(node: TreeNode | None) -> int:
            return 1 + size(node.left) + size(node.right) if node else 0

        if not root:
            return -1
        before = size(root.left)
        if k == before + 1:
            return root.val
        return self.kthSmallest(root.left if k <= before else root.right, k)
