"""The phone's transport: a mirror of the learner's view in Firebase, and the requests that come back.

`connection` keeps it all running, and `lease` holds the right to write. `publisher` writes what `nodes` says has
changed, for each of the `kinds`. `stream` hears of requests, and `intake` runs them. `link` has what these share.
"""
