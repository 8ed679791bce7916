class Solution:
    def countBits(self, n: int) -> list[int]:
        return [f"{number:b}".count("1") for number in range(n + 1)]
