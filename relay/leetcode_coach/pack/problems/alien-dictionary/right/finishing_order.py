class Solution:
    def alienOrder(self, words: list[str]) -> str:
        after: dict[str, set[str]] = {char: set() for word in words for char in word}
        for first, second in zip(words, words[1:]):
            if first != second and first.startswith(second):
                return ""
            for a, b in zip(first, second):
                if a != b:
                    after[a].add(b)
                    break
        finished: dict[str, bool] = {}
        result: list[str] = []

        def dfs(char: str) -> bool:
            if char in finished:
                return finished[char]
            finished[char] = False
            if not all(dfs(other) for other in after[char]):
                return False
            finished[char] = True
            result.append(char)
            return True

        return "".join(reversed(result)) if all(dfs(char) for char in after) else ""
