class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        node = before = ListNode(0, head)
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        while node.next and node.next.val != nodes[-n].val:
            node = node.next
        if node.next:
            node.next = node.next.next
        return before.next
