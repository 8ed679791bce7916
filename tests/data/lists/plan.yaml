week-1:
  - two-sum
  - Valid Anagram
week-2:
  - min-stack
