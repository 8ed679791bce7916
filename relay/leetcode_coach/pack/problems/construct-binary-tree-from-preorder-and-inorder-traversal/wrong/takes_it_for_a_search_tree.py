class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        if not preorder:
            return None
        left = [value for value in preorder if value < preorder[0]]
        right = [value for value in preorder if value > preorder[0]]
        return TreeNode(preorder[0], self.buildTree(left, inorder), self.buildTree(right, inorder))
