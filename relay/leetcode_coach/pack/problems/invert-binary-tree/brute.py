class Solution:
    def invertTree(self, root: TreeNode | None) -> TreeNode | None:
        if not root:
            return None
        mirror = TreeNode(root.val)
        pairs = [(root, mirror)]
        for node, image in pairs:
            if node.left:
                image.right = TreeNode(node.left.val)
                pairs.append((node.left, image.right))
            if node.right:
                image.left = TreeNode(node.right.val)
                pairs.append((node.right, image.left))
        return mirror
