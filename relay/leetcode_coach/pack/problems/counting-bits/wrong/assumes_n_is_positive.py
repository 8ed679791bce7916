class Solution:
    def countBits(self, n: int) -> list[int]:
        ones = [0] * (n + 1)
        ones[1] = 1
        for number in range(2, n + 1):
            ones[number] = ones[number >> 1] + (number & 1)
        return ones
