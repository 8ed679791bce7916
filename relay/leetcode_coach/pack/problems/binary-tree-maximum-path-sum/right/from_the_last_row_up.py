class Solution:
    def maxPathSum(self, root: TreeNode | None) -> int:
        nodes = [root] if root else []
        for node in nodes:
            nodes += [child for child in (node.left, node.right) if child]
        gain: dict[TreeNode | None, int] = {None: 0}
        totals = []
        for node in reversed(nodes):
            left, right = gain[node.left], gain[node.right]
            totals.append(left + node.val + right)
            gain[node] = max(0, node.val + max(left, right))
        return max(totals)
