from collections import deque


class Solution:
    def isSameTree(self, p: TreeNode | None, q: TreeNode | None) -> bool:
        pairs = deque([(p, q)])
        while pairs:
            a, b = pairs.popleft()
            if not a and not b:
                continue
            if not a or not b or a.val != b.val:
                return False
            pairs.extend([(a.left, b.left), (a.right, b.right)])
        return True
