class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = [char for char in s.lower() if char in "abcdefghijklmnopqrstuvwxyz0123456789"]
        return kept == kept[::-1]
