class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        return str(p) == str(q)
