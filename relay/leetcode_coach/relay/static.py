"""Serving the web app. It holds nothing of the learner's, so it needs no token."""

from aiohttp import web

from leetcode_coach.config import bundle
from leetcode_coach.core.errors import CoachError

_OWN = ("script", "style", "font", "manifest", "worker", "connect")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; "
    + "".join(f"{kind}-src 'self'; " for kind in _OWN)
    + "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


async def serve(request: web.Request) -> web.StreamResponse:
    try:
        folder = bundle.web_app()
    except CoachError as error:
        raise web.HTTPServiceUnavailable(text=str(error)) from None
    name = request.match_info["file"] or "index.html"
    # Chosen from the folder's own files, so no spelling of a path can lead outside it.
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
    if name not in files:
        raise web.HTTPNotFound
    cache = "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    return web.FileResponse(files[name], headers=_HEADERS | {"Cache-Control": cache})
