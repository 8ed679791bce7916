class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        found: list[list[int]] = []
        chosen: list[int] = []

        def extend(first: int, remaining: int) -> None:
            if remaining == 0:
                found.append(chosen.copy())
                return
            for at in range(first, len(candidates)):
                if candidates[at] <= remaining:
                    chosen.append(candidates[at])
                    extend(at + 1, remaining - candidates[at])
                    chosen.pop()

        extend(0, target)
        return found
