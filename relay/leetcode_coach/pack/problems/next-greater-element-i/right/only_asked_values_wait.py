class Solution:
    def nextGreaterElement(self, nums1: list[int], nums2: list[int]) -> list[int]:
        place = {value: index for index, value in enumerate(nums1)}
        answer = [-1] * len(nums1)
        waiting: list[int] = []
        for value in nums2:
            while waiting and waiting[-1] < value:
                answer[place[waiting.pop()]] = value
            if value in place:
                waiting.append(value)
        return answer
