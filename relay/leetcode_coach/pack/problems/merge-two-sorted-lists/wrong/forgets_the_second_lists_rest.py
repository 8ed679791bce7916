class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        before = tail = ListNode()
        while list1:
            if list2 and list2.val < list1.val:
                tail.next = list2
                tail, list2 = list2, list2.next
            else:
                tail.next = list1
                tail, list1 = list1, list1.next
        return before.next
