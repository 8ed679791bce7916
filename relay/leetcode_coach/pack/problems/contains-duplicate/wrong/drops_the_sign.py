class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen: set[int] = set()
        for value in nums:
            if abs(value) in seen:
                return True
            seen.add(abs(value))
        return False
