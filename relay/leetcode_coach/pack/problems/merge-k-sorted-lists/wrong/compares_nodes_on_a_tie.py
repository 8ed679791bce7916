import heapq


class Solution:
    def mergeKLists(self, lists: list[ListNode | None]) -> ListNode | None:
        fronts = [(node.val, node) for node in lists if node]
        heapq.heapify(fronts)
        before = tail = ListNode()
        while fronts:
            _, node = heapq.heappop(fronts)
            tail.next = node
            tail = node
            if node.next:
                heapq.heappush(fronts, (node.next.val, node.next))
        return before.next
