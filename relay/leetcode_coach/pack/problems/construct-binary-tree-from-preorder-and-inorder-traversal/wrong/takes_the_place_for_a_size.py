class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        def build(first: int, start: int, end: int) -> TreeNode | None:
            if start >= end or first >= len(preorder):
                return None
            middle = inorder.index(preorder[first])
            return TreeNode(
                preorder[first], build(first + 1, start, middle), build(first + middle + 1, middle + 1, end)
            )

        return build(0, 0, len(inorder))
