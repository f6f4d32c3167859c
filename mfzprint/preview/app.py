"""URLs → the session's answers. No part of a URL ever names a file on disk."""

import asyncio
import json
import secrets
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from mfzprint.config.options import LOOK, UsageError, from_python
from mfzprint.core import limits
from mfzprint.core.geometry import CARDS, PAPERS
from mfzprint.core.messages import LANGUAGES, catalogue, say
from mfzprint.games import registry
from mfzprint.preview.png_cache import MOST_PIXELS
from mfzprint.preview.session import SWITCHES, Session, Viewing
from mfzprint.preview.tiles import VIEWS
from mfzprint.preview.worker import Urgency, Worker

T = TypeVar("T")
STATIC = Path(__file__).with_name("static")
# Not from the system's table, which on Windows may call a script plain text.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
CHOICES = {
    "lang": LANGUAGES,
    "look": [*LOOK.choices],
    "paper": [*PAPERS],
    "card": [*CARDS],
    "ink": ["colour", "low"],
}


class App:
    """`announce` and `close` are for the event loop's thread."""

    def __init__(self, session: Session, worker: Worker, language: str) -> None:
        self._session, self._worker, self._language = session, worker, language
        self._run = secrets.token_hex(4)  # so that an open page notices a restart
        self._saved, self._closed = asyncio.Event(), asyncio.Event()
        pages = [
            Route("/" if path.name == "index.html" else f"/{path.name}", _static(path))
            for path in STATIC.iterdir()
            if path.suffix in TYPES
        ]
        self.asgi = Starlette(
            routes=[
                *pages,
                Route("/start", self._start),
                Route("/revision", self._revision),
                Route("/tiles", self._tiles),
                Route("/pictures", self._pictures),
                Route("/picture/{digest}.png", self._png),
                Route("/outline", self._outline),
                Route("/check", self._check),
                Route("/pdf", self._pdf),
            ],
            exception_handlers={UsageError: lambda _, error: PlainTextResponse(str(error), 400)},
        )

    def announce(self) -> None:
        self._saved.set()
        self._saved = asyncio.Event()

    def close(self) -> None:
        self._closed.set()

    async def _start(self, request: Request) -> Response:
        entries = catalogue("preview").items()
        words = {lang: {key: entry[lang] for key, entry in entries} for lang in LANGUAGES}
        for game in registry.every_game():
            for lang in LANGUAGES:
                words[lang][f"game-{game.name}"] = game.title(lang)
        return _json({"language": self._language, "words": words, "choices": CHOICES})

    async def _revision(self, request: Request) -> Response:
        """Answers as soon as the revision is another than `after`."""
        while request.query_params.get("after") == (now := f"{self._run}-{self._worker.revision}"):
            await self._while_wanted(request, asyncio.ensure_future(self._saved.wait()))
        return _json(now)

    async def _tiles(self, request: Request) -> Response:
        viewing, most = _viewing(request), _number(request, "most", limits.PIECES)
        return _json(await self._do(request, Urgency.TILES, self._session.tiles, viewing, most))

    async def _pictures(self, request: Request) -> Response:
        viewing, keys = _viewing(request), request.query_params.getlist("key")
        return _json(
            await self._do(request, Urgency.PICTURE, self._session.pictures, viewing, keys)
        )

    async def _png(self, request: Request) -> Response:
        wanted = request.path_params["digest"], _number(request, "width", MOST_PIXELS)
        file = await self._do(request, Urgency.PICTURE, self._session.png_cache.file, *wanted)
        if file is None:
            raise HTTPException(404)
        return Response(file, media_type="image/png")

    async def _outline(self, request: Request) -> Response:
        viewing = _viewing(request)
        return _json(await self._do(request, Urgency.OUTLINE, self._session.outline, viewing))

    async def _check(self, request: Request) -> Response:
        return _json(await self._do(request, Urgency.CHECK, self._session.check, _viewing(request)))

    async def _pdf(self, request: Request) -> Response:
        viewing = _viewing(request)
        if not await self._do(request, Urgency.FILE, self._session.has, viewing):
            raise HTTPException(404)
        file = await self._do(request, Urgency.FILE, self._session.pdf, viewing)
        if file is None:
            language = viewing.switches.get("lang", self._language)
            raise HTTPException(409, say("preview.no-pdf", language))
        return Response(file, media_type="application/pdf")

    async def _do(
        self, request: Request, urgency: Urgency, work: Callable[..., T], *arguments: object
    ) -> T:
        result: Future[T] = self._worker.submit(urgency, lambda: work(*arguments))
        return await self._while_wanted(request, asyncio.wrap_future(result))

    async def _while_wanted(self, request: Request, result: asyncio.Future[T]) -> T:
        """Wait for a result, and cancel it if the browser hangs up or the server stops."""
        ends = map(asyncio.ensure_future, (_hang_up(request), self._closed.wait()))
        racing: list[asyncio.Future[Any]] = [result, *ends]
        try:
            await asyncio.wait(racing, return_when=asyncio.FIRST_COMPLETED)
            if not result.done():
                raise HTTPException(503)
            return result.result()
        finally:
            for each in racing:
                each.cancel()


async def _hang_up(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def _static(path: Path) -> Callable[[Request], Awaitable[Response]]:
    data = path.read_bytes()

    async def page(request: Request) -> Response:
        return Response(data, media_type=TYPES[path.suffix])

    return page


def _json(value: object) -> Response:
    # In ASCII, since a file's name may hold what UTF-8 cannot.
    return Response(json.dumps(value), media_type="application/json")


def _viewing(request: Request) -> Viewing:
    asked = request.query_params
    switches = from_python({name: asked.get(name) or None for name in SWITCHES})
    view = asked.get("view", VIEWS[0])
    if view not in VIEWS:
        raise HTTPException(400)
    return Viewing(switches, asked.get("document", ""), view, asked.get("q", "").strip())


def _number(request: Request, name: str, most: int) -> int:
    with suppress(ValueError):
        return min(max(1, int(request.query_params.get(name, most))), most)
    raise HTTPException(400)
