class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        nodes = [root] if root else []
        for node in nodes:
            nodes += [child for child in (node.left, node.right) if child]
        return next(node.val for node in nodes if sum(other.val <= node.val for other in nodes) == k)
