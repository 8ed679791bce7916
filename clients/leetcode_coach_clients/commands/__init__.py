"""The `leetcode` commands, one module each."""
