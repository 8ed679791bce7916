class Solution:
    def singleNumber(self, nums: list[int]) -> int:
        counts = [0] * 32
        for value in nums:
            for place in range(32):
                counts[place] += ((value + 2**31) >> place) & 1
        return sum((count % 3) << place for place, count in enumerate(counts)) - (1 << 31)
