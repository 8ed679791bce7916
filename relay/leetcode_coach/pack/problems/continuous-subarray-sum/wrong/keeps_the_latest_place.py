class Solution:
    def checkSubarraySum(self, nums: list[int], k: int) -> bool:
        last_at = {0: -1}
        remainder = 0
        for index, value in enumerate(nums):
            remainder = (remainder + value) % k
            if index - last_at.get(remainder, index) >= 2:
                return True
            last_at[remainder] = index
        return False
