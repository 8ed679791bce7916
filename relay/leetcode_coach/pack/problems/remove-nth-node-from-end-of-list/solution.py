class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        before = ListNode(0, head)
        trail = before
        lead = head
        gap = 0
        while lead:
            lead = lead.next
            if gap < n:
                gap += 1
            elif trail.next:
                trail = trail.next
        if trail.next:
            trail.next = trail.next.next
        return before.next
