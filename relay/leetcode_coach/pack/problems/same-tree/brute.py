class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        def places(root: TreeNode | None) -> dict[str, int]:
            found = [("", root)] if root else []
            for path, node in found:
                found += [(path + turn, child) for turn, child in (("L", node.left), ("R", node.right)) if child]
            return {path: node.val for path, node in found}

        return places(p) == places(q)
