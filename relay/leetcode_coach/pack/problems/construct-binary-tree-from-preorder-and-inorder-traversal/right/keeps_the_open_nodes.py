class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> TreeNode | None:
        root = TreeNode(preorder[0])
        stack, at = [root], 0
        for value in preorder[1:]:
            node, parent = TreeNode(value), None
            while stack and stack[-1].val == inorder[at]:
                parent = stack.pop()
                at += 1
            if parent:
                parent.right = node
            else:
                stack[-1].left = node
            stack.append(node)
        return root
