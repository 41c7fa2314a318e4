"""A layer over the table for things in motion. It takes no input and holds no state."""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from js import document, matchMedia

from web.browser.dom import DomEvent, Element, el, plain
from web.browser.scope import Scope
from web.storage.settings import paced

Animation: TypeAlias = Any

FLIGHT = 0.38
"""Seconds that a card is in the air, at the usual pace."""

_EASE = "cubic-bezier(0.2, 0.8, 0.2, 1)"


class Spot(NamedTuple):
    """The middle of something on the screen, and its width."""

    x: float
    y: float
    width: float


def spot(element: Element) -> Spot:
    box = element.getBoundingClientRect()
    width = box.width
    return Spot(box.x + width / 2, box.y + box.height / 2, width)


def particles() -> Iterator[Element]:
    """Sparks or confetti, each with the `--angle` at which it flies."""
    for angle in (10, 50, 125, 160, 195, 235, 305, 335):
        particle = el("i")
        particle.style.cssText = f"--angle:{angle}deg"
        yield particle


class AnimationLayer:
    """Delays are in seconds at the usual pace. With reduced motion, only words appear."""

    def __init__(self, scope: Scope) -> None:
        self.element = el("div.animation-layer", aria_hidden=True)
        self._reduced = matchMedia("(prefers-reduced-motion: reduce)")
        scope.on(self.element, "animationend", self._remove_finished)
        scope.on(document, "visibilitychange", lambda _: self.element.replaceChildren())

    def arrive(self, picture: Element, origin: Spot, end: Spot, delay: float = 0) -> None:
        """Let a card that is already in its place, `end`, be seen to come from `origin`."""
        start = {
            "translate": f"{origin.x - end.x:.0f}px {origin.y - end.y:.0f}px",
            "scale": origin.width / max(end.width, 1),
            "rotate": "-24deg",
            "opacity": 0 if delay else 1,
        }
        self._animate(picture, [start | {"offset": 0}, {"opacity": 1, "offset": 0.1}], delay)

    def shake(self, element: Element, delay: float = 0) -> None:
        frames = [{"transform": f"translateX({x}px)"} for x in (0, -7, 7, -5, 4, 0)]
        self._animate(element, frames, delay, "linear")

    def bump(self, element: Element, delay: float = 0, size: float = 1.5) -> Animation | None:
        return self._animate(element, {"scale": [1, size, 1]}, delay)

    def flash(self, element: Element) -> Animation | None:
        """An answer to a press, for a button that must stay where it is."""
        return self._animate(element, {"opacity": [0.5, 1]}, 0)

    def depart(self, element: Element, x: float, y: float) -> Animation | None:
        """Start a card of the hand towards another place. Nothing has to be redrawn."""
        return self._animate(element, {"transform": f"translate({x}px,{y}px)"}, 0)

    def appear(self, element: Element, delay: float, size: float = 1) -> None:
        """Fade in what is already in its place, shrinking from `size` times its own."""
        self._animate(element, {"opacity": [0, 1], "scale": [size, 1]}, delay)

    def swing(self, element: Element, origin: Spot, end: Spot, delay: float) -> None:
        """Like `arrive`, for something heavy, which swells on its way and drops."""
        way = f"{origin.x - end.x:.0f}px {origin.y - end.y:.0f}px"
        frames = {
            "translate": [way, "0 -12px", "0 0"],
            "scale": [0.5, 1.55, 1],
            "rotate": ["-20deg", "9deg", "0deg"],
        }
        self._animate(element, frames, delay, "ease-in-out", 1.6 * FLIGHT)

    def flood(self, wave: Element, strength: float, delay: float) -> None:
        """Spread an unseen disc out from its middle."""
        frames = {"opacity": [0, strength, strength, strength * 0.8, 0], "scale": [0.05, 1]}
        self._animate(wave, frames, delay, "ease-out", 2 * FLIGHT)

    def fly(
        self, picture: Element, origin: Spot, end: Spot, delay: float, lean: float | None = None
    ) -> None:
        """Send a picture to where it vanishes. With a `lean`, in degrees, it waits in sight."""
        self.effect(
            el("span.flight", picture, data_waits=lean is not None),
            origin,
            delay,
            f"--dx:{end.x - origin.x:.0f}px;--dy:{end.y - origin.y:.0f}px;--lean:{lean or 0}deg;"
            f"--card-width:{origin.width:.0f}px;--shrink:{end.width / max(origin.width, 1):.2f}",
        )

    def effect(self, element: Element, at: Spot, delay: float, style: str = "") -> None:
        """Like `word`, for what is only decoration."""
        if not self._reduced.matches:
            self.word(element, at, delay, style)

    def word(self, element: Element, at: Spot, delay: float, style: str = "") -> None:
        """Put something on the layer until its CSS animation ends."""
        element.style.cssText = (
            f"--x:{at.x:.0f}px;--y:{at.y:.0f}px;--size:{at.width:.0f}px;"
            f"--delay:{paced(delay):.2f}s;--pace:{paced(1)};{style}"
        )
        self.element.append(element)

    def _animate(
        self,
        element: Element,
        frames: object,
        delay: float,
        easing: str = _EASE,
        seconds: float = FLIGHT,
    ) -> Animation | None:
        if self._reduced.matches:
            return None
        return element.animate(
            plain(frames),
            duration=paced(seconds) * 1000,
            delay=paced(delay) * 1000,
            easing=easing,
            fill="backwards",
        )

    def _remove_finished(self, event: DomEvent) -> None:
        if event.target.parentNode == self.element and not event.pseudoElement:
            event.target.remove()
