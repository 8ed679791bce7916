class Solution:
    def removeNthFromEnd(self, head: ListNode | None, n: int) -> ListNode | None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        if len(nodes) == 1:
            return None
        nodes[-n - 1 if n < len(nodes) else 0].next = nodes[-n].next
        return nodes[0]
