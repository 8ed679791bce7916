class Solution:
    def nextGreaterElement(self, nums1: list[int], nums2: list[int]) -> list[int]:
        return [min((v for v in nums2[nums2.index(value) :] if v > value), default=-1) for value in nums1]
