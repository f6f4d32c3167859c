"""Keeps the server, which shows secret decks and writes files, to its own page on this machine."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mfzprint.core.messages import say

# Any port, since a tunnel may lead here from another. Any other name may have been pointed at
# 127.0.0.1 by a web site, whose scripts would then count as the page's own.
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; "
        "font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, language: str) -> None:
        self._app = app
        self._refusal = say("preview.foreign", language)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        app = self._app if _is_own(scope) else PlainTextResponse(self._refusal, 403)
        await app(scope, receive, send_guarded)


def _is_own(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    # Another site may link to the page, but may ask for nothing behind it.
    asker = headers.get("sec-fetch-site", "none")
    welcome = asker in ("none", "same-origin") or scope["path"] == "/"
    host = headers.get("host", "")
    if scope["method"] not in ("GET", "HEAD"):
        # No form can send this header, and no other page's script may without leave.
        is_from_here = headers.get("origin") == f"http://{host}"
        welcome = welcome and is_from_here and "x-workshop" in headers
    return welcome and bool(_OWN_HOST.fullmatch(host))
