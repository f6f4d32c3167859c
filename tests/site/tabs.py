"""A browser's tab, which works the same in Chromium, Firefox and WebKit. Selectors are CSS."""

import json

from tests.site.drivers import BrowserError, eventually

PHONE, DESKTOP = (360, 740), (1280, 800)
BACKSPACE, ENTER, ARROW_RIGHT = "\ue003", "\ue007", "\ue014"
_CONTROL = "\ue009"
# The answer goes as JSON, because the drivers differ over undefined and over nested objects.
_CALL = """
    const done = arguments[arguments.length - 1];
    (async () => (%s)(...arguments[0]))().then(
        (value) => done(JSON.stringify({ value })),
        (error) => done(JSON.stringify({ error: String(error) })));"""
_TEXTS = """(selector) => [...document.querySelectorAll(selector)].map(
    (element) => element.textContent.replace(/\\s+/g, " ").trim())"""


class Tab:
    def __init__(self, name, driver):
        self.name, self._driver = name, driver

    def open(self, url):
        """Waits for the page to load. A page may move on by itself, so `expect` what follows."""
        self._driver.send("open", url=url)

    def resize(self, width, height):
        self._driver.resize(width, height)

    def run(self, function, *arguments):
        """What a JavaScript function returns or resolves to. It sees the page's own globals."""
        answer = self._driver.send("run", script=_CALL % function, args=[list(arguments)])
        if answer is None:
            raise BrowserError("the page was left while the script ran")
        answer = json.loads(answer)
        if "error" in answer:
            raise BrowserError(answer["error"])
        return answer.get("value")

    def wait(self, function, *arguments):
        """Runs a JavaScript function until it gives something true, and returns that."""
        return eventually(lambda: self.run(function, *arguments), function)

    def texts(self, selector):
        """Of every match, with each run of spaces as one."""
        return self.run(_TEXTS, selector)

    def attribute(self, selector, name):
        return self.run("(s, name) => document.querySelector(s).getAttribute(name)", selector, name)

    def value(self, selector):
        return self.run("(selector) => document.querySelector(selector).value", selector)

    def is_visible(self, selector):
        shown = "(selector) => document.querySelector(selector)?.getClientRects().length > 0"
        return self.run(shown, selector)

    def expect(self, selector, *texts):
        """Waits until the matches have just these texts. With none, until nothing matches."""

        def matches():
            found = self.texts(selector)
            assert found == list(texts), found
            return True

        eventually(matches, f"{selector} to say {texts}")

    def expect_visible(self, selector):
        eventually(lambda: self.is_visible(selector), f"{selector} to show")

    def click(self, selector):
        self._driver.send("click", id=self._reach(selector))

    def type(self, selector, keys):
        """Presses keys in an element: letters, or such as ENTER."""
        self._driver.send("type", id=self._reach(selector), text=keys)

    def fill(self, selector, text):
        """Types over what a field holds."""
        self.type(selector, _CONTROL + "a")
        self.type(selector, BACKSPACE + text)

    def _reach(self, selector):
        """In the middle of the screen, where no sticky bar covers it."""
        self.expect_visible(selector)
        self.run(
            """(selector) => document.querySelector(selector).scrollIntoView(
                { block: "center", behavior: "instant" })""",
            selector,
        )
        (reference,) = self._driver.send("find", using="css selector", value=selector).values()
        return reference


def visit(tab, url):
    """Opens a page of a site, and waits until the site is kept for use with no signal."""
    tab.open(url)
    tab.expect_visible("#offline")
    tab.wait("() => navigator.serviceWorker.controller?.state === 'activated'")
    settle(tab)


def settle(tab):
    """Waits for the page's check for a new edition, whatever comes of it.

    One still under way would answer for the next, and WebKit hangs if its page is left just then.
    """
    tab.run(
        """async () => {
            const registration = await navigator.serviceWorker.register("sw.js").catch(() => {});
            await registration?.update().catch(() => {});
        }"""
    )
