class Solution:
    def numDecodings(self, s: str) -> int:
        two_back, one_back = 0, 1
        for i, digit in enumerate(s):
            ways = 0
            if digit != "0" or i > 0:
                ways += one_back
            if i > 0 and 10 <= int(s[i - 1 : i + 1]) <= 26:
                ways += two_back
            two_back, one_back = one_back, ways
        return one_back
