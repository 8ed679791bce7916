class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        anchor, steps, limit = head, 0, 1
        while head:
            head = head.next
            if head is anchor:
                return True
            steps += 1
            if steps == limit:
                anchor, steps, limit = head, 0, limit * 2
        return False
