class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        def written(node: TreeNode | None) -> str:
            parts, stack = [], [node]
            while stack:
                if node := stack.pop():
                    parts.append(f",{node.val}")
                    stack += [node.right, node.left]
                else:
                    parts.append(",#")
            return "".join(parts)

        return written(subRoot) in written(root)
