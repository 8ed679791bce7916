class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        while head and head.next and head.next.next:
            node = head
            while node.next and node.next.next:
                node = node.next
            last, node.next = node.next, None
            assert last
            last.next, head.next = head.next, last
            head = last.next
