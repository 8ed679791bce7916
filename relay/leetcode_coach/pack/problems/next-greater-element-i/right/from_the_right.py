class Solution:
    def nextGreaterElement(self, nums1: list[int], nums2: list[int]) -> list[int]:
        found: dict[int, int] = {}
        ahead: list[int] = []
        for value in reversed(nums2):
            while ahead and ahead[-1] < value:
                ahead.pop()
            found[value] = ahead[-1] if ahead else -1
            ahead.append(value)
        return [found[value] for value in nums1]
