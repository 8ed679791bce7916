"""leetcode-coach: the rules, the log, the judge and the relay."""
