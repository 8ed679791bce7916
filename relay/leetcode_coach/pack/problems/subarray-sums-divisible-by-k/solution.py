class Solution:
    def subarraysDivByK(self, nums: list[int], k: int) -> int:
        earlier = [0] * k
        earlier[0] = 1  # the total before the first element
        found = remainder = 0
        for value in nums:
            remainder = (remainder + value) % k
            found += earlier[remainder]
            earlier[remainder] += 1
        return found
