class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        at = inorder.index(preorder[0])
        left, right = inorder[:at], inorder[at + 1 :]
        return TreeNode(
            preorder[0], self.buildTree(preorder[1 : at + 1], left), self.buildTree(preorder[at + 1 :], right)
        )
