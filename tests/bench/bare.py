"""The floor: aiohttp that appends and syncs each request, then sends it to its listeners. Prints its port."""

import asyncio
import os
import socket
import sys

from aiohttp import web

log = os.open(sys.argv[1], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
sync = getattr(os, "fdatasync", os.fsync)
listeners = set()


async def turn(request):
    line = await request.read()
    os.write(log, line + b"\n")
    sync(log)
    for queue in listeners:
        queue.put_nowait(line)
    return web.json_response({"ok": True})


async def events(request):
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    listeners.add(queue := asyncio.Queue())
    try:
        await response.write(b"data: {}\n\n")
        while True:
            await response.write(b"data: " + await queue.get() + b"\n\n")
    finally:
        listeners.remove(queue)


listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
app = web.Application()
app.add_routes([web.post("/coach/requests", turn), web.get("/coach/events", events)])
web.run_app(app, sock=listener, access_log=None, print=None)
