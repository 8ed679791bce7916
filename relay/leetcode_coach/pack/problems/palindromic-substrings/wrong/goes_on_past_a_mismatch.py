class Solution:
    def countSubstrings(self, s: str) -> int:
        count = 0
        for middle in range(len(s)):
            for left, right in ((middle, middle), (middle, middle + 1)):
                while left >= 0 and right < len(s):
                    count += s[left] == s[right]
                    left -= 1
                    right += 1
        return count
