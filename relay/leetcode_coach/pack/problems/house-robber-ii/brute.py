class Solution:
    def rob(self, nums: list[int]) -> int:
        def plans(start: int) -> list[list[int]]:
            if start >= len(nums):
                return [[]]
            return plans(start + 1) + [[start, *rest] for rest in plans(start + 2)]

        allowed = (plan for plan in plans(0) if len(plan) < 2 or plan[-1] - plan[0] < len(nums) - 1)
        return max(sum(nums[house] for house in plan) for plan in allowed)
