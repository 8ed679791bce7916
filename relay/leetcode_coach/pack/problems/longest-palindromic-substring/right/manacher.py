class Solution:
    def longestPalindrome(self, s: str) -> str:
        text = "#" + "#".join(s) + "#"
        radius = [0] * len(text)
        centre = edge = 0
        for i in range(len(text)):
            r = min(edge - i, radius[2 * centre - i]) if i < edge else 0
            while r < i and i + r + 1 < len(text) and text[i - r - 1] == text[i + r + 1]:
                r += 1
            radius[i] = r
            if i + r > edge:
                centre, edge = i, i + r
        length, middle = max((r, i) for i, r in enumerate(radius))
        return s[(middle - length) // 2 : (middle + length) // 2]
