"""A client of the database with the same methods as the loopback one, for scenarios that run over both."""

import itertools
import json

from support.daemon import DEV, until


class Phone:
    def __init__(self, cloud):
        self._cloud = cloud
        self._rids = (f"01{n:024d}" for n in itertools.count())

    def write(self, kind, rid=None, **body):
        rid = rid or next(self._rids)
        self._cloud.put(f"requests/{rid}/req", {"kind": kind, "dev": DEV, "created": 1, "body": body})
        return rid

    def result(self, rid):
        return json.loads(until(lambda: self._cloud.get(f"requests/{rid}/result")))

    def send(self, kind, rid=None, **body):
        if rid:
            self._cloud.put(f"requests/{rid}", None)  # as after the relay's clean-up
        return self.result(self.write(kind, rid, **body))

    def begin(self, slug="missing-number"):
        return self.send("session_start", slug=slug)["data"]["session"]

    def get(self, route):
        node, _, sid = route.removeprefix("/coach/").partition("?session=")
        value = self._cloud.get(f"sessions/{sid}/{node}")
        return json.loads(value) if isinstance(value, str) else value
