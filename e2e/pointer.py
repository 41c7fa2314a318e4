"""A finger or a mouse that can be held and dragged."""

from playwright.sync_api import Error


class Pointer:
    """As a `with` block, a gesture that ends if its page is replaced.

    Chromium may never answer input to a page that has gone, and Playwright's own would wait for
    ever. So the gesture has a session to itself, which a new page closes.
    """

    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)
        self._closed = False

    def __enter__(self):
        self._page.on("domcontentloaded", self._close)
        return self

    def __exit__(self, kind, error, traceback):
        cut_short = self._closed and isinstance(error, Error)
        self._page.remove_listener("domcontentloaded", self._close)
        self._close()
        return cut_short

    def _close(self, _=None):
        if not self._closed:
            self._closed = True
            self._session.detach()


class Finger(Pointer):
    def press(self, point):
        self._send("touchStart", point)

    def drag(self, point):
        self._send("touchMove", point)

    def lift(self):
        self._send("touchEnd")

    def _send(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


class Mouse(Pointer):
    def press(self, point):
        self._point = point
        self._send("mouseMoved")
        self._send("mousePressed", button="left", buttons=1, clickCount=1)

    def drag(self, point):
        self._point = point
        self._send("mouseMoved", button="left", buttons=1)

    def lift(self):
        self._send("mouseReleased", button="left", clickCount=1)

    def _send(self, kind, **state):
        x, y = self._point
        self._session.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **state})
