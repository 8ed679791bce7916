class Solution:
    def subarraysDivByK(self, nums: list[int], k: int) -> int:
        earlier = [0] * k
        earlier[0] = 1
        found = remainder = 0
        for value in nums:
            remainder = (remainder + value) % k
            earlier[remainder] += 1
            found += earlier[remainder]
        return found
