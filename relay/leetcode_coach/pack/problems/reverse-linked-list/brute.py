class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        front = end = ListNode()
        before = ListNode(0, head)
        while before.next:
            node = before
            while node.next and node.next.next:
                node = node.next
            assert node.next
            end.next = ListNode(node.next.val)
            end, node.next = end.next, None
        return front.next
