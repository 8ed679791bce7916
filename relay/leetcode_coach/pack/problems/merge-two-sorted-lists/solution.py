class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        before = tail = ListNode()
        while list1 and list2:
            if list1.val <= list2.val:
                tail.next = list1
                tail, list1 = list1, list1.next
            else:
                tail.next = list2
                tail, list2 = list2, list2.next
        tail.next = list1 or list2
        return before.next
