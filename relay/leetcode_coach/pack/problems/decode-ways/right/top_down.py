class Solution:
    def numDecodings(self, s: str) -> int:
        known = {len(s): 1}

        def ways(i: int) -> int:
            if i in known:
                return known[i]
            if s[i] == "0":
                return 0
            known[i] = ways(i + 1)
            if i + 1 < len(s) and s[i : i + 2] <= "26":
                known[i] += ways(i + 2)
            return known[i]

        return ways(0)
