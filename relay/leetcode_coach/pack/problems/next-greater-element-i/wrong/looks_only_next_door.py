class Solution:
    def nextGreaterElement(self, nums1: list[int], nums2: list[int]) -> list[int]:
        after = dict(zip(nums2, nums2[1:]))
        return [after[value] if after.get(value, -1) > value else -1 for value in nums1]
