"""Making sites, reading their pages without a browser, and serving them to one."""

import threading
from html.parser import HTMLParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import ClassVar

from tests.kits import run

ADDRESS = "https://example.org/station/"
TYPES = {
    "css": "text/css",
    "html": "text/html",
    "js": "text/javascript",
    "pdf": "application/pdf",
    "svg": "image/svg+xml",
    "wasm": "application/wasm",
}


def publish(root, *flags):
    run("site", root, *flags)
    return root / "output" / "site"


def files_of(folder):
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def expect(locator):
    """Playwright is imported late, so that tests are skipped where it is not installed."""
    from playwright.sync_api import expect

    return expect(locator)


class Node:
    def __init__(self, tag, attributes):
        self.tag, self.attributes, self.children = tag, attributes, []

    def all(self, tag=None, of_class=None):
        found = []
        for child in self.children:
            if isinstance(child, Node):
                classes = [None, *child.attributes.get("class", "").split()]
                found += [child] * (tag in (None, child.tag) and of_class in classes)
                found += child.all(tag, of_class)
        return found

    @property
    def raw(self):
        return "".join(each if isinstance(each, str) else each.raw for each in self.children)

    @property
    def text(self):
        return " ".join(self.raw.split())


class _Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Node("", {})]

    def handle_starttag(self, tag, attributes):
        node = Node(tag, dict(attributes))
        self.open[-1].children.append(node)
        if tag not in ("meta", "link", "img", "input", "br"):
            self.open.append(node)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, data):
        self.open[-1].children.append(data)


def read_page(path):
    """A page as a tree. Tags that do not nest fail the test."""
    parser = _Parser()
    parser.feed(path.read_text("utf-8"))
    (root,) = parser.open
    return root


class Host:
    """Serves each of `folders` under its name. While `down`, it drops every request.

    With `tidy`, it redirects x.html to x, as some static hosts do. `rewrite` takes a file's
    name and bytes, and gives the bytes to send, or None for "not found". `asked` lists the paths.
    """

    _used_ports: ClassVar[set[int]] = set()

    def __init__(self, folders):
        self.folders, self.down, self.tidy = folders, False, False
        self.rewrite, self.asked = lambda name, data: data, []
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                host.asked.append(self.path)
                if not host.down:
                    host.answer(self)

            def log_message(self, *_):
                pass

        # A browser outlives a test, and would remember what it kept from an earlier port.
        while True:
            self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False)
            self._server.server_bind()
            if self._server.server_port not in self._used_ports:
                break
            self._server.server_close()
        self._used_ports.add(self._server.server_port)
        self._server.request_queue_size = 128  # a service worker asks for all files at once
        self._server.handle_error = lambda *_: None  # a tab may be closed in mid-request
        self._server.server_activate()
        self.url = f"http://127.0.0.1:{self._server.server_port}/"

    def answer(self, request):
        address = request.path.partition("?")[0]
        name, _, rest = address[1:].partition("/")
        paths = [self.folders[name] / f"{rest}{end}" for end in ("", ".html", "index.html")]
        path = next((path for path in paths if path.is_file()), None)
        data = path and self.rewrite(
            path.relative_to(self.folders[name]).as_posix(), path.read_bytes()
        )
        if data is None:
            request.send_error(404)
        elif self.tidy and rest.endswith(".html"):
            request.send_response(308)
            request.send_header("Location", address.removesuffix(".html"))
            request.end_headers()
        else:
            request.send_response(200)
            request.send_header("Content-Type", TYPES.get(path.suffix[1:], "application/unknown"))
            request.send_header("Cache-Control", "no-store")  # leave keeping to the service worker
            request.send_header("Content-Length", str(len(data)))
            request.end_headers()
            request.wfile.write(data)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
