"""The command, and what its server will and will not answer."""

import signal
import subprocess
import sys
import threading
import time
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest

from mfzprint.core.packages import STARTER
from mfzprint.workshop import server
from tests.kits import run
from tests.preview.asking import PATIENCE, SKILLS, ask, get, save, send


def test_it_listens_on_loopback_only():
    with server.listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_a_busy_port_gets_a_clear_message(root):
    with server.listen(0) as listener:
        port = listener.getsockname()[1]
        result = run("preview", root, "--port", port, "--no-open", status=1)
    assert f"Port {port} is in use" in result.stderr
    assert "--port" in result.stderr


@pytest.mark.parametrize("flag", [("--paper", "a9"), ("--only", "chess"), ("--port", "70000")])
def test_a_wrong_flag_is_refused_before_anything_starts(root, flag):
    assert flag[1] in run("preview", root, "--no-open", *flag, status=2).stderr


def test_the_browser_is_opened_and_ctrl_c_is_no_failure(root, monkeypatch):
    pages, opened = [], threading.Event()

    def browse(address):
        pages.append(get(address, "/").status)
        opened.set()

    def interrupt(seconds):
        opened.wait(PATIENCE)
        raise KeyboardInterrupt

    monkeypatch.setattr(webbrowser, "open", browse)
    monkeypatch.setattr(time, "sleep", interrupt)
    run("preview", root, "--port", "0")
    assert pages == [200]


def test_a_folder_with_no_content_gets_the_starter_and_stops_cleanly(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(STARTER))
    command = [sys.executable, "-m", "mfzprint", "preview", "--port=0", "--no-open", "--paper=a3"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=tmp_path, **pipes) as process, ThreadPoolExecutor() as pool:
        try:
            address = process.stdout.readline().strip()
            pool.submit(get, address, "/revision", after=ask(address, "/revision"))
            listing = ask(address, "/tiles", document="larp/cards")
        finally:
            process.send_signal(signal.SIGTERM)
        told = process.communicate(timeout=PATIENCE)[1]
    assert listing["tiles"]
    assert listing["switches"]["paper"] == "a3"
    assert "starter kit" in told
    assert "Traceback" not in told
    assert process.returncode == 0 or sys.platform == "win32"  # which has no polite kill
    assert not list(tmp_path.iterdir())


def test_a_foreign_host_or_site_is_refused(serve, root):
    address = serve(root)
    port = urlsplit(address).port
    for host in ("example.com", f"localhost.example.com:{port}", "127.0.0.1.example.com", ""):
        for path in ("/", "/tiles"):
            assert get(address, path, {"Host": host}).status == 403
    assert get(address, "/tiles", {"Host": f"localhost:{port}"}).status == 200
    assert get(address, "/tiles", {"Sec-Fetch-Site": "cross-site"}).status == 403
    page = get(address, "/", {"Sec-Fetch-Site": "cross-site"})
    assert page.status == 200
    assert "default-src 'none'; script-src 'self'" in page.headers["Content-Security-Policy"]


def test_nothing_but_its_own_pages_is_served_and_never_a_key(serve, root):
    run("keygen", root)
    address = serve(root)
    for name in ("keys/private.pem", "keys/public.pem", SKILLS, "app.py"):
        for path in (f"/{name}", f"/../{name}", f"/%2e%2e/{name}", f"/picture/../{name}"):
            assert get(address, path).status == 404
        assert get(address, "/pdf", document=name).status == 404
    passports = get(address, "/pdf", document="larp/passports")
    assert passports.body.startswith(b"%PDF")
    assert (root / "keys/private.pem").read_bytes().splitlines()[1] not in passports.body


def test_wrong_questions_get_plain_refusals(serve, root):
    address = serve(root)
    for query in ({"paper": "a9"}, {"card": "1x1"}, {"view": "x"}, {"most": "all"}):
        assert get(address, "/tiles", **query).status == 400
    assert get(address, "/picture/unknown.png", width=100).status == 404
    [tile] = ask(address, "/pictures", document="nothing", key="nobody")["tiles"]
    assert tile["pictures"] == []


def test_a_project_with_an_error_gives_no_pdf(serve, root):
    save(root, SKILLS, "damage: 2", "damage: much")
    reply = get(serve(root), "/pdf", document="larp/cards")
    assert (reply.status, reply.body[:14]) == (409, b"Fix the errors")


def test_only_its_own_page_may_write(serve, root):
    address = serve(root)
    own = {"Origin": address.rstrip("/"), "X-Workshop": "1", "Sec-Fetch-Site": "same-origin"}

    def upload(headers):
        return send(address, "POST", "/upload?name=a.png", headers, b"picture").status

    for wrong in (
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Origin": None},
        {"X-Workshop": None},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "example.com", "Origin": "http://example.com"},
    ):
        assert upload({name: value for name, value in (own | wrong).items() if value}) == 403
    assert get(address, "/upload", name="a.png").status == 404
    assert not (root / "content/art").exists()
    assert upload(own) == 200
    assert (root / "content/art/a.png").read_bytes() == b"picture"
