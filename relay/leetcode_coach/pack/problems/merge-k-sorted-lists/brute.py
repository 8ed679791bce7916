class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        before = tail = ListNode()
        while any(lists):
            value, i = min((node.val, i) for i, node in enumerate(lists) if node)
            node = lists[i]
            assert node
            lists[i] = node.next
            tail.next = ListNode(value)
            tail = tail.next
        return before.next
