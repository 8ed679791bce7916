class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [0] * n
        ways[0], ways[1] = 1, 2
        for i in range(2, n):
            ways[i] = ways[i - 1] + ways[i - 2]
        return ways[-1]
