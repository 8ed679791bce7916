"""The floor: an aiohttp handler that appends and syncs one line. Prints its port."""

import os
import socket
import sys

from aiohttp import web

log = os.open(sys.argv[1], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
sync = getattr(os, "fdatasync", os.fsync)


async def turn(request):
    os.write(log, await request.read() + b"\n")
    sync(log)
    return web.json_response({"ok": True})


listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
app = web.Application()
app.router.add_post("/coach/requests", turn)
web.run_app(app, sock=listener, access_log=None, print=None)
