class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        candidates.sort(reverse=True)
        result: list[list[int]] = []

        def dfs(i: int, combo: list[int], total: int) -> None:
            if total == target:
                result.append(combo)
            elif total < target and i < len(candidates):
                dfs(i, combo + [candidates[i]], total + candidates[i])
                dfs(i + 1, combo, total)

        dfs(0, [], 0)
        return result
