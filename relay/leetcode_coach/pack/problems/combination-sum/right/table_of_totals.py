class Solution:
    def combinationSum(self, candidates: list[int], target: int) -> list[list[int]]:
        dp: list[list[list[int]]] = [[] for _ in range(target + 1)]
        dp[0].append([])
        for num in candidates:
            for total in range(num, target + 1):
                dp[total] += [combo + [num] for combo in dp[total - num]]
        return dp[target]
