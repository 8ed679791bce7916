class Solution:
    def numDecodings(self, s: str) -> int:
        two_back, one_back = 0, 1
        for i, digit in enumerate(s):
            ways = 0
            if digit != "0":
                ways += one_back
            if i > 0 and s[i - 1] in "12" and digit <= "6":
                ways += two_back
            two_back, one_back = one_back, ways
        return one_back
