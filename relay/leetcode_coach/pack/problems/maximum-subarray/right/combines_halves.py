class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        def solve(low: int, high: int) -> tuple[int, int, int, int]:
            """The total, the best start, the best end and the best of all."""
            if low == high:
                return nums[low], nums[low], nums[low], nums[low]
            middle = (low + high) // 2
            total1, head1, tail1, best1 = solve(low, middle)
            total2, head2, tail2, best2 = solve(middle + 1, high)
            head, tail = max(head1, total1 + head2), max(tail2, total2 + tail1)
            return total1 + total2, head, tail, max(best1, best2, tail1 + head2)

        return solve(0, len(nums) - 1)[3]
