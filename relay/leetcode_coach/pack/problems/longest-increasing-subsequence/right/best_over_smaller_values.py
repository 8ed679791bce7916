class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        rank = {value: i for i, value in enumerate(sorted(set(nums)), 1)}
        tree = [0] * (len(rank) + 1)
        for value in nums:
            best, i = 0, rank[value] - 1
            while i:
                best = max(best, tree[i])
                i -= i & -i
            i = rank[value]
            while i < len(tree):
                tree[i] = max(tree[i], best + 1)
                i += i & -i
        return max(tree)
