class Solution:
    def nextGreaterElements(self, nums: list[int]) -> list[int]:
        found: dict[int, int] = {}
        waiting: list[int] = []
        for value in nums + nums:
            while waiting and waiting[-1] < value:
                found[waiting.pop()] = value
            waiting.append(value)
        return [found.get(value, -1) for value in nums]
