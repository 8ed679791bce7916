class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        if not list1 or not list2:
            return list1 or list2
        low, high = sorted((list1.val, list2.val))
        return ListNode(low, ListNode(high, self.mergeTwoLists(list1.next, list2.next)))
