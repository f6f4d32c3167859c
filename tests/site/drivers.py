"""Starts stock Chromium, Firefox and WebKit, and passes WebDriver's commands to them.

Playwright drives only its own builds of the last two, and Debian has no geckodriver. Firefox takes
the same commands itself, over Marionette, so no library is needed for any of them.
"""

import http.client
import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, closing, suppress

from tests.browser import FLAGS, PATIENCE_MS, find_chromium, missing

PATIENCE = PATIENCE_MS / 1000
TIMEOUTS = {"script": PATIENCE_MS, "pageLoad": PATIENCE_MS}
# Each command's path in WebDriver, and its name in Marionette.
COMMANDS = {
    "open": ("url", "Navigate"),
    "run": ("execute/async", "ExecuteAsyncScript"),
    "find": ("element", "FindElement"),
    "click": ("element/{id}/click", "ElementClick"),
    "type": ("element/{id}/value", "ElementSendKeys"),
    "resize": ("window/rect", "SetWindowRect"),
}


class BrowserError(Exception):
    """A browser refused a command, or a script threw."""


def eventually(attempt, what):
    """The first true result of `attempt`. Its errors count as "not yet": a page may be loading."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            if last := attempt():
                return last
        except (BrowserError, AssertionError, ConnectionRefusedError, FileNotFoundError) as error:
            last = error
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}; last: {last!r}")
        time.sleep(0.03)


def program(package, *names):
    return next(filter(None, map(shutil.which, names)), None) or missing(
        f"no {names[0]} on PATH: Debian has it in {package}"
    )


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Driver:
    """A browser that keeps all its files in `folder`, and ends with `running`."""

    def __init__(self, folder, running: ExitStack):
        self.folder, self.running = folder, running
        self.start()

    def spawn(self, *command, variables=None, **options):
        own = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        own = {name: value for name, value in own.items() if not name.lower().endswith("_proxy")}
        own |= {"HOME": str(self.folder), "LANGUAGE": "en_GB"} | (variables or {})
        log = self.running.enter_context((self.folder / "log.txt").open("ab"))
        process = subprocess.Popen(command, env=own, stdout=log, stderr=log, **options)
        self.running.callback(self._end, process)

    @staticmethod
    def _end(process):
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(10)
        process.kill()
        process.wait()

    def resize(self, width, height):
        """WebDriver sizes the window, so what its frame and toolbars take is added."""
        script = "arguments[0]([innerWidth, innerHeight, outerWidth, outerHeight])"

        def fits():
            inner_width, inner_height, *outer = self.send("run", script=script, args=[])
            if (inner_width, inner_height) == (width, height):
                return True
            frame_width, frame_height = outer[0] - inner_width, outer[1] - inner_height
            self.send("resize", width=width + frame_width, height=height + frame_height)
            return False

        eventually(fits, f"a viewport of {width} × {height}")

    def uncaught_errors(self):
        """Those since the last call. WebDriver has no such command, so only Chromium tells."""
        return []


class OverHttp(Driver):
    def connect(self, port, capabilities):
        self.port, self.session = port, ""
        eventually(lambda: self.request("GET", "/status"), "the driver to start")
        wanted = {"alwaysMatch": {"timeouts": TIMEOUTS} | capabilities}
        session = self.request("POST", "/session", {"capabilities": wanted})
        self.session = f"/session/{session['sessionId']}"
        self.running.callback(self._quit)

    def _quit(self):
        with suppress(BrowserError, OSError):
            self.request("DELETE", "")

    def request(self, method, path, body=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, 2 * PATIENCE)) as driver:
            driver.request(method, self.session + path, None if body is None else json.dumps(body))
            response = driver.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise BrowserError(f"{value['error']}: {value['message']}")
        return value

    def send(self, command, **parameters):
        path = COMMANDS[command][0].format(id=parameters.pop("id", None))
        return self.request("POST", f"/{path}", parameters)


class Chromium(OverHttp):
    def start(self):
        binary = find_chromium() or missing("no chromium on PATH, or in MFZPRINT_CHROMIUM")
        port = free_port()
        self.spawn(program("chromium-driver", "chromedriver"), f"--port={port}")
        flags = [
            *FLAGS,
            "--headless",
            "--no-sandbox",  # it cannot start as root with one
            "--disable-dev-shm-usage",
            "--hide-scrollbars",
            "--accept-lang=en-GB",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            f"--user-data-dir={self.folder / 'profile'}",
        ]
        self.connect(port, {"goog:chromeOptions": {"binary": binary, "args": flags}})

    def resize(self, width, height):
        """Its window cannot be as narrow as a phone."""
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        command = {"cmd": "Emulation.setDeviceMetricsOverride", "params": size}
        self.request("POST", "/goog/cdp/execute", command)

    def uncaught_errors(self):
        entries = self.request("POST", "/se/log", {"type": "browser"})
        return [entry["message"] for entry in entries if "Uncaught" in entry["message"]]


class WebKit(OverHttp):
    def start(self):
        driver, port = program("webkit2gtk-driver", "WebKitWebDriver"), free_port()
        # With roomy buttons on its toolbar, the window cannot be as narrow as a phone.
        styles = self.folder / ".config/gtk-3.0/gtk.css"
        styles.parent.mkdir(parents=True)
        styles.write_text("* { min-width: 0; margin: 0; padding: 0; border-width: 0 }")
        variables = {
            "DISPLAY": self._display(),
            "GDK_BACKEND": "x11",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        self.spawn(driver, f"--port={port}", variables=variables)
        self.connect(port, {})

    def _display(self):
        """It has no headless mode. Xvfb picks a free display, and names it when it is ready."""
        xvfb = program("xvfb", "Xvfb")
        reading, writing = os.pipe()
        with os.fdopen(reading) as named:
            with os.fdopen(writing, "w"):
                screen = ("-screen", "0", "1400x1000x24", "-nolisten", "tcp")
                self.spawn(xvfb, "-displayfd", str(writing), *screen, pass_fds=[writing])
            return f":{int(named.readline())}"


class Firefox(Driver):
    def start(self):
        binary = program("firefox-esr", "firefox-esr", "firefox")
        profile = self._profile()
        self.spawn(binary, "--headless", "--marionette", "--no-remote", "--profile", profile)
        port = eventually((profile / "MarionetteActivePort").read_text, "Firefox to start")
        connection = socket.create_connection(("127.0.0.1", int(port)), 2 * PATIENCE)
        self.connection = self.running.enter_context(connection)
        self.answers = self.running.enter_context(connection.makefile("rb"))
        self._receive()  # its greeting
        self._call("NewSession", {"timeouts": TIMEOUTS})

    def _profile(self):
        # Left to itself Firefox calls home, so its proxy is a port of ours that takes no calls.
        dead_end = self.running.enter_context(socket.socket())
        dead_end.bind(("127.0.0.1", 0))
        preferences = {
            "marionette.port": 0,
            "network.proxy.type": 1,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.dns.disabled": True,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "datareporting.policy.dataSubmissionEnabled": False,
            "dom.push.connection.enabled": False,
            "intl.accept_languages": "en-GB",
            "fission.autostart": False,  # a process for each site is slow to start
            "ui.useOverlayScrollbars": 1,
            "toolkit.legacyUserProfileCustomizations.stylesheets": True,
        }
        for scheme in ("http", "ssl"):
            preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
            preferences[f"network.proxy.{scheme}_port"] = dead_end.getsockname()[1]
        profile = self.folder / "profile"
        (profile / "chrome").mkdir(parents=True)
        lines = (f'user_pref("{name}", {json.dumps(to)});\n' for name, to in preferences.items())
        (profile / "user.js").write_text("".join(lines))
        # With its toolbars, the window cannot be as narrow as a phone.
        (profile / "chrome/userChrome.css").write_text(
            ":root, #browser, #tabbrowser-tabbox { min-width: 0 !important }"
            "#navigator-toolbox { display: none !important }"
        )
        return profile

    def _receive(self):
        length = b""
        while (digit := self.answers.read(1)) != b":":
            if not digit:
                raise ConnectionResetError("Firefox has quit")
            length += digit
        return json.loads(self.answers.read(int(length)))

    def _call(self, name, parameters):
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self.connection.sendall(b"%d:%b" % (len(message), message))
        _, _, error, result = self._receive()
        if error:
            raise BrowserError(f"{error['error']}: {error['message']}")
        return result.get("value", result)

    def send(self, command, **parameters):
        return self._call(COMMANDS[command][1], parameters)


DRIVERS = {"chromium": Chromium, "firefox": Firefox, "webkit": WebKit}
