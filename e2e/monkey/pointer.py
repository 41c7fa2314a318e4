"""A finger or a mouse, for a page that may be replaced in the middle of a gesture."""

from playwright.sync_api import Error


class Pointer:
    """One gesture, as a `with` block.

    Chromium may never answer input to a page that has gone, and Playwright's own would wait for
    ever. So the gesture has a session to itself, which a new page closes.
    """

    def __init__(self, page, *, touch):
        self._page, self._touch = page, touch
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

    def stroke(self, start, *way):
        """Press at `start`, move along `way`, and let go."""
        if self._touch:
            self._finger("touchStart", start)
            for point in way:
                self._finger("touchMove", point)
            self._finger("touchEnd")
        else:
            self._mouse("mouseMoved", start)
            self._mouse("mousePressed", start, button="left", buttons=1, clickCount=1)
            for point in way:
                self._mouse("mouseMoved", point, button="left", buttons=1)
            self._mouse("mouseReleased", (start, *way)[-1], button="left", clickCount=1)

    def _finger(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def _mouse(self, kind, point, **state):
        x, y = point
        self._session.send("Input.dispatchMouseEvent", {"type": kind, "x": x, "y": y, **state})

    def _close(self, _=None):
        if not self._closed:
            self._closed = True
            self._session.detach()
