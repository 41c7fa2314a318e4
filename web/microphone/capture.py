"""The microphone itself: ask for it, feed it to the detector, and give it back."""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple

from js import window
from pyodide.ffi import JsException

from web.browser import assets
from web.browser.dom import DomEvent, plain
from web.browser.scope import Scope
from web.browser.timing import now
from web.i18n.words import say

# What browsers do to help a voice would flatten a clap.
RAW = {"echoCancellation": False, "noiseSuppression": False, "autoGainControl": False}
MONO = {"channelCount": 1, "channelCountMode": "explicit"}


class NoMicrophone(Exception):
    """Its text tells the player why."""


class CaptureCallbacks(NamedTuple):
    clap: Callable[[float, float], None]
    """Takes the onset, on the page's clock, and the level."""
    room: Callable[[float, bool], None]
    """Takes the level, and whether it is too noisy to listen."""
    muted: Callable[[bool], None]
    """Told at the start, and whenever the system takes the microphone or gives it back."""
    lost: Callable[[], None]


async def capture(scope: Scope, listener: CaptureCallbacks) -> None:
    """Listen until `scope` closes."""
    if not window.isSecureContext:
        raise NoMicrophone(say("microphone.insecure"))
    if not hasattr(window, "AudioWorkletNode") or not hasattr(window.navigator, "mediaDevices"):
        raise NoMicrophone(say("microphone.unsupported"))
    stream = await _ask(scope)
    track = stream.getAudioTracks()[0]
    scope.on(track, "ended", lambda _: listener.lost())
    context, detector = await _detect(scope, stream)
    latency = getattr(track.getSettings(), "latency", None) or 0

    def hear(event: DomEvent) -> None:
        message = event.data
        if message.kind == "room":
            listener.room(message.level, message.noisy)
        else:
            # The audio clock ran on while the page was busy, so the age is the true one.
            age = max(0, context.currentTime - message.onset) + latency
            listener.clap(now() - age, message.level)

    scope.on(detector.port, "message", hear)
    detector.port.start()
    # For a call, iOS mutes the track and interrupts the context.
    scope.on(track, "unmute", lambda _: context.resume())
    for change in ("mute", "unmute"):
        scope.on(track, change, lambda _: listener.muted(track.muted))
    listener.muted(track.muted)


async def _ask(scope: Scope) -> Any:
    request = asyncio.ensure_future(
        window.navigator.mediaDevices.getUserMedia(plain({"audio": RAW}))
    )
    # The player may answer the browser's question long after the game has ended.
    scope.defer(lambda: request.add_done_callback(_release))
    try:
        return await asyncio.shield(request)
    except JsException as error:
        raise NoMicrophone(_why(error.name)) from error


def _why(error: str) -> str:
    match error:
        case "NotAllowedError" | "SecurityError":
            return say("microphone.refused")
        case "NotFoundError":
            return say("microphone.missing")
        case _:
            return say("microphone.busy")


def _release(request: "asyncio.Future[Any]") -> None:
    if request.exception() is None:
        for track in request.result().getTracks():
            track.stop()


async def _detect(scope: Scope, stream: Any) -> tuple[Any, Any]:
    context = window.AudioContext.new()
    scope.defer(context.close)
    # Safari holds a context back after a call, or without a tap.
    scope.on(window, "click", lambda _: context.state == "running" or context.resume())
    try:
        await context.audioWorklet.addModule(await assets.cached("web/microphone/detector.js"))
    except (assets.Unavailable, JsException) as error:
        raise NoMicrophone(say("microphone.unreachable")) from error
    detector = window.AudioWorkletNode.new(context, "clap-detector", plain(MONO))
    source = context.createMediaStreamSource(stream)
    # The detector is silent, but only what leads to the speaker is sure to run.
    source.connect(detector).connect(context.destination)
    scope.defer(source.disconnect)
    return context, detector
