class Solution:
    def nextGreaterElement(self, nums1: list[int], nums2: list[int]) -> list[int]:
        return [next((later for later in nums2[nums2.index(value) :] if later > value), -1) for value in nums1]
