class Solution:
    def checkSubarraySum(self, nums: list[int], k: int) -> bool:
        far_enough: set[int] = set()
        previous = 0
        for value in nums:
            current = (previous + value) % k
            if current in far_enough:
                return True
            far_enough.add(previous)
            previous = current
        return False
