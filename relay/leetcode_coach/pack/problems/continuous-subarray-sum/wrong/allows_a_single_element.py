class Solution:
    def checkSubarraySum(self, nums: list[int], k: int) -> bool:
        first_at = {0: -1}
        remainder = 0
        for index, value in enumerate(nums):
            remainder = (remainder + value) % k
            if remainder not in first_at:
                first_at[remainder] = index
            elif index - first_at[remainder] >= 1:
                return True
        return False
