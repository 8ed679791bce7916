class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        def remove(node: ListNode | None) -> tuple[int, ListNode | None]:
            if not node:
                return 0, None
            count, node.next = remove(node.next)
            return count + 1, node.next if count + 1 == n else node

        return remove(head)[1]
