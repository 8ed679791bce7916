"""A client of the database. It knows only the nodes, and writes a request again only if that is not there."""

from functools import lru_cache

import msgspec

from simulation.client import Client, Picture

_decoded = lru_cache(maxsize=256)(msgspec.json.decode)


class Phone(Client):
    transport = "phone"

    def pictures(self):
        return {
            sid: Picture(_decoded(node["state"]), node.get("chat", {}), _decoded(node.get("draft", "null")))
            for sid, node in (self.world.database.get("sessions") or {}).items()
            if "state" in node
        }

    def views(self):
        return {sid: picture.view for sid, picture in self.pictures().items()}

    def draft_version(self, sid):
        return _decoded(self.world.database.get(f"sessions/{sid}/draft") or '{"version": 0}')["version"]

    async def exchange(self, request):
        database, rid = self.world.database, request["rid"]
        if database.outage:
            return self.count("request met an outage")
        fields = {"kind": request["kind"], "dev": request["dev"], "created": 1, "body": request["body"]}
        database.write({f"requests/{rid}/req": fields})
        while (node := database.get(f"requests/{rid}")) and "result" not in node:
            await database.change_of(rid)
        return node and msgspec.json.decode(node["result"])
