class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        if not head:
            return None
        if n == 1:
            return head.next
        head.next = self.removeNthFromEnd(head.next, n - 1)
        return head
