from collections import deque


class Solution:
    def wordBreak(self, s: str, wordDict: list[str]) -> bool:
        words, seen, waiting = set(wordDict), {0}, deque([0])
        while waiting:
            start = waiting.popleft()
            for end in range(start + 1, len(s) + 1):
                if end not in seen and s[start:end] in words:
                    seen.add(end)
                    waiting.append(end)
        return len(s) in seen
