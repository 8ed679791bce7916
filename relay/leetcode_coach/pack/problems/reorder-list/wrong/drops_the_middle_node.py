class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        half = len(nodes) // 2
        for i in range(half):
            nodes[i].next = nodes[-1 - i]
            nodes[-1 - i].next = nodes[i + 1] if i + 1 < half else None
