class Solution:
    def rob(self, nums: list[int]) -> int:
        def best_in_row(start: int, stop: int) -> int:
            two_back, one_back = 0, 0
            for house in range(start, stop):
                two_back, one_back = one_back, max(one_back, two_back + nums[house])
            return one_back

        n = len(nums)
        if n == 1:
            return nums[0]
        return best_in_row(0, n)
