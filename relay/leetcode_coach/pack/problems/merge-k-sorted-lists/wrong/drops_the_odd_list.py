class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        def merge(a: ListNode | None, b: ListNode | None) -> ListNode | None:
            before = tail = ListNode()
            while a and b:
                if b.val < a.val:
                    a, b = b, a
                tail.next = a
                tail, a = a, a.next
            tail.next = a or b
            return before.next

        while len(lists) > 1:
            lists = [merge(lists[i], lists[i + 1]) for i in range(0, len(lists) - 1, 2)]
        return lists[0] if lists else None
