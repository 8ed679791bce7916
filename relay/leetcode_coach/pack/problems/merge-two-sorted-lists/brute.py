class Solution:
    def mergeTwoLists(self, list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
        values = []
        for node in (list1, list2):
            while node:
                values.append(node.val)
                node = node.next
        head = None
        while values:
            largest = max(values)
            values.remove(largest)
            head = ListNode(largest, head)
        return head
