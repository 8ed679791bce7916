class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        slow = fast = head
        while slow and fast and fast.next:
            slow, fast = slow.next, fast.next.next
        if not slow:
            return
        back, slow.next = slow.next, None
        while head and back:
            rest, back_rest = head.next, back.next
            head.next, back.next = back, rest
            head, back = rest, back_rest
