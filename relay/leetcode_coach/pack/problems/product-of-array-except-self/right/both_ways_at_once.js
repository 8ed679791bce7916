var productExceptSelf = function (nums) {
  const n = nums.length;
  const answer = new Array(n).fill(1);
  for (let i = 0, before = 1, after = 1; i < n; i++) {
    answer[i] *= before;
    before *= nums[i];
    answer[n - 1 - i] *= after;
    after *= nums[n - 1 - i];
  }
  return answer;
};
