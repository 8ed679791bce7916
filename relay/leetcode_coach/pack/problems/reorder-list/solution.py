class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        slow = fast = head
        while slow and fast and fast.next:
            slow, fast = slow.next, fast.next.next
        if not slow:
            return

        # Cut after the middle, and reverse what follows it.
        node, slow.next = slow.next, None
        back = None
        while node:
            rest = node.next
            node.next = back
            back, node = node, rest

        front = head
        while front and back:
            front_rest, back_rest = front.next, back.next
            front.next = back
            back.next = front_rest
            front, back = front_rest, back_rest
