"""Touch phones, emulated in Debian's Chromium. It can reach nothing but this machine's loopback."""

import math
import shutil
import time
from contextlib import contextmanager

import pytest

from tools.harness.socket_phone import pump

SMALL, LARGE = (320, 548), (412, 840)  # in CSS pixels, less the browser's own bars
SMALL_SIDEWAYS, LARGE_SIDEWAYS = (568, 290), (892, 356)
SHAPES = SMALL, LARGE, SMALL_SIDEWAYS, LARGE_SIDEWAYS
LOOPBACK_ONLY = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
REACH = 800  # CSS pixels that count as a window's height
NOTE_BUZZES = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern)"
# Whatever can be read or pressed, but is off the screen, cut short or too small for a thumb.
MISFITS = """() => [...document.querySelectorAll(
    "button, input, h1, h2, h3, p, .die, .gauge, b, .figure")]
  .filter((one) => one.checkVisibility({ visibilityProperty: true }))
  .filter((one) => {
    const box = one.getBoundingClientRect();
    const outside = box.left < -1 || box.top < -1
      || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    const pane = one.closest("main, aside");
    const cut = pane && one.matches("button") && pane.scrollHeight > pane.clientHeight + 8;
    const spills = !one.matches("h1, .die") && one.scrollWidth > one.clientWidth + 2;
    const tiny = one.matches("button:enabled, .die") && Math.min(box.width, box.height) < 30;
    return outside || cut || spills || tiny;
  }).map((one) => `${one.tagName} ${one.className} ${one.textContent}`)"""


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the dev extra")
    if not (program := shutil.which("chromium")):
        pytest.skip("needs Debian's chromium")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=LOOPBACK_ONLY)
        yield browser
        browser.close()


class BrowserPhone:
    """Whenever it waits, the game runs."""

    def __init__(self, browser, game, size=SMALL):
        self.game, self.errors, self.fetched = game, [], []
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
        )
        self.page = page = self.context.new_page()
        page.add_init_script(NOTE_BUZZES)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("response", lambda one: one.ok or self.errors.append(one.url))
        page.on("request", lambda request: self.fetched.append(request.url))
        self._touch_screen = self.context.new_cdp_session(page)

    def join(self, name):
        self.page.goto(self.game.phones.join_url())
        self.page.fill("#name", name)
        self.tap("#join")
        self.until("#table")

    def shows(self, selector):
        return self.page.locator(selector).first.is_visible()

    def until(self, selector):
        def shown():
            self.game.wait(0.1)
            return self.shows(selector)

        pump(self.game, shown)

    def tap(self, selector):
        self.until(selector)
        self.page.wait_for_selector(".too-soon", state="detached")
        self.page.touchscreen.tap(*self._middle(selector))

    def flick(self, speed=2.0, aim=0.0, rest=0.0, delay=0.0):
        """In window heights a second. The touches are dated, however late they are delivered."""
        self.until(".dice.ready")
        (x, y), began, step = self._middle(".dice .row"), time.time(), 0.016
        self._touch("touchStart", began, (x, y))
        for report in range(1, 7):
            gone = speed * REACH * step * report
            at = x - gone * math.sin(aim), y - gone * math.cos(aim)
            self._touch("touchMove", began + step * report, at)
            time.sleep(delay)
        self._touch("touchEnd", began + step * report + rest)

    @contextmanager
    def holding(self, selector, seconds=0.0, moved=0):
        self.until(selector)
        (x, y), began = self._middle(selector), time.time()
        self._touch("touchStart", began, (x, y))
        if moved:
            self._touch("touchMove", began + 0.01, (x, y - moved))
        yield
        self._touch("touchEnd", began + seconds)

    def turn_to(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def misfits(self):
        self.page.wait_for_function("() => [...document.images].every((one) => one.complete)")
        self.page.evaluate("() => document.fonts.ready.then(() => true)")
        return self.page.evaluate(MISFITS)

    def _middle(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def _touch(self, kind, when, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._touch_screen.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, "timestamp": when}
        )
