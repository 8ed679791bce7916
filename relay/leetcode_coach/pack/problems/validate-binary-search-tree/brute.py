class Solution:
    def isValidBST(self, root: TreeNode | None) -> bool:
        def nodes(top: TreeNode | None) -> list[TreeNode]:
            found = [top] if top else []
            for node in found:
                found += [child for child in (node.left, node.right) if child]
            return found

        return all(
            all(each.val < node.val for each in nodes(node.left))
            and all(each.val > node.val for each in nodes(node.right))
            for node in nodes(root)
        )
