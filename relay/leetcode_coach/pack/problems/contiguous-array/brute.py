class Solution:
    def findMaxLength(self, nums: list[int]) -> int:
        pieces = (nums[i:j] for i in range(len(nums)) for j in range(i + 1, len(nums) + 1))
        return max((len(piece) for piece in pieces if piece.count(0) == piece.count(1)), default=0)
