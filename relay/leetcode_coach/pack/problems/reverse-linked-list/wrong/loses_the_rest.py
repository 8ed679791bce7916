class Solution:
    def reverseList(self, head: ListNode | None) -> ListNode | None:
        done = None
        while head:
            head.next = done
            done = head
            head = head.next
        return done
