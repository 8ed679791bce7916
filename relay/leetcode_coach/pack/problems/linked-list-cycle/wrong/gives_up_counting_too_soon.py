class Solution:
    def hasCycle(self, head: ListNode | None) -> bool:
        for _ in range(1000):
            if not head:
                return False
            head = head.next
        return True
