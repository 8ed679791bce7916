"""The LeetCode site, reached directly or through leetcode-guard."""
