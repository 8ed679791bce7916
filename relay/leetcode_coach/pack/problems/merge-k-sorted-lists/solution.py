import heapq


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        # The list's index breaks ties, since nodes cannot be compared.
        fronts = [(node.val, i, node) for i, node in enumerate(lists) if node]
        heapq.heapify(fronts)
        before = tail = ListNode()
        while fronts:
            _, i, node = heapq.heappop(fronts)
            tail.next = node
            tail = node
            if node.next:
                heapq.heappush(fronts, (node.next.val, i, node.next))
        return before.next
