class Solution:
    def numDecodings(self, s: str) -> int:
        if not s:
            return 1
        codes = [code for code in map(str, range(1, 27)) if s.startswith(code)]
        return sum(self.numDecodings(s[len(code) :]) for code in codes)
