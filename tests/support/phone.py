"""A client of the database with the same methods as the loopback one, for scenarios that run over both."""

import itertools
import json

from support.daemon import DEV, new_rid, until


class Phone:
    def __init__(self, cloud, uid=None):
        """With a `uid` it is a paired device, and signs its requests. Without, it writes as the project's owner."""
        self._cloud = cloud
        self._sender = {"dev": uid, "uid": uid} if uid else {"dev": DEV}
        self._rids = (f"01{n:024d}" for n in itertools.count())
        if uid:
            cloud.put(f"devices/{uid}", {"name": uid, "paired": 1})
            self._rids = iter(new_rid, None)

    def write(self, kind, rid=None, **body):
        rid = rid or next(self._rids)
        self._cloud.put(f"requests/{rid}/req", {"kind": kind, "created": 1, "body": body} | self._sender)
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
