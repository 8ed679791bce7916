class Solution:
    def reverseBits(self, n: int) -> int:
        for width, mask in ((16, 0x0000FFFF), (8, 0x00FF00FF), (4, 0x0F0F0F0F), (2, 0x33333333), (1, 0x55555555)):
            n = ((n & mask) << width) | ((n >> width) & mask)
        return n
