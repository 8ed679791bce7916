from bisect import bisect_left


class Solution:
    def lengthOfLIS(self, nums: list[int]) -> int:
        endings: list[int] = []
        for value in nums:
            place = bisect_left(endings, value)
            if place == len(endings):
                endings.append(value)
            else:
                endings[place] = value
        return len(endings)
