class Solution:
    def topKFrequent(self, nums: list[int], k: int) -> list[int]:
        return sorted(set(nums), key=lambda value: -sum(other == value for other in nums))[:k]
