class Solution:
    def nextGreaterElement(self, nums1: list[int], nums2: list[int]) -> list[int]:
        next_greater: dict[int, int] = {}
        waiting: list[int] = []
        for value in nums2:
            while waiting and waiting[-1] < value:
                next_greater[waiting.pop()] = value
            waiting.append(value)
        return [next_greater.get(value, -1) for value in nums1]
