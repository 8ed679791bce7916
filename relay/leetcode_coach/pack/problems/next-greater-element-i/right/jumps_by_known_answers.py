class Solution:
    def nextGreaterElement(self, nums1: list[int], nums2: list[int]) -> list[int]:
        found = {nums2[-1]: -1}
        for index in reversed(range(len(nums2) - 1)):
            later = nums2[index + 1]
            while later != -1 and later < nums2[index]:
                later = found[later]
            found[nums2[index]] = later
        return [found[value] for value in nums1]
