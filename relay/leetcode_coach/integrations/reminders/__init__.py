"""One digest a day of the re-tests that are due.

`service` sends it. `schedule` says when, `digest` says what, and `state` remembers where it has gone. `channels` has a
module for each way of delivering it. `calendar` exports the same re-tests as a file.
"""
