class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        place = {value: index for index, value in enumerate(inorder)}
        upcoming = iter(preorder)

        def build(start: int, end: int) -> TreeNode | None:
            if start >= end:
                return None
            node = TreeNode(next(upcoming, inorder[start]))
            middle = place[node.val]
            node.right = build(middle + 1, end)
            node.left = build(start, middle)
            return node

        return build(0, len(inorder))
