class Solution:
    def reorderList(self, head: ListNode | None) -> None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        for i in range(len(nodes) // 2):
            nodes[i].next = nodes[-1 - i]
            nodes[-1 - i].next = nodes[i + 1]
