"""Tells someone whose tab is hidden of their turn: by the title, the icon and a notification."""

import json
from collections.abc import Awaitable
from contextlib import suppress

from js import document, location, navigator, window
from pyodide.ffi import JsException

from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, find, plain, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.screens.in_play.people import own_turn
from web.online.session import Session
from web.play.game_screen import GameScreen
from web.play.menu import option_row
from web.storage.settings import Setting
from web.table.display_names import player_name

notifications = Setting("online.notifications", False)


class TurnAlert:
    """It is withdrawn as soon as the tab is seen, or the turn has passed."""

    def __init__(self, scope: Scope, session: Session, game: GameScreen) -> None:
        self._scope, self._session, self._game = scope, session, game
        self._alert = Scope(scope)
        self._shown: tuple[int, int] | None = None
        scope.on(document, "visibilitychange", lambda _: self.refresh())
        if game.device.people and hasattr(window, "Notification"):
            scope.add_to(game.menu.options, self._switch)

    def refresh(self) -> None:
        scene = self._game.scene
        seat = own_turn(self._session.status, scene) if document.hidden else None
        # Each nudge brings a new notification.
        wanted = None if seat is None else (seat, scene.nudges)
        if wanted == self._shown:
            return
        self._shown = wanted
        self._alert.clear()
        if seat is not None:
            whose = say("table.prompt.other", name=player_name(scene.players, seat))
            self._raise(whose if self._game.device.shared else say("night.alert.title"))

    def _raise(self, words: str) -> None:
        title, icon = document.title, find("link[rel=icon]")
        usual = icon.getAttribute("href")

        def restore() -> None:
            document.title = title
            update(icon, href=usual)

        self._alert.defer(restore)
        document.title = f"{words} · {title}"
        # The picture comes with the style sheet, whose value for it reads `url("…")`.
        update(icon, href=json.loads(window.getComputedStyle(icon).backgroundImage[4:-1]))
        if _may_notify():
            self._alert.spawn(self._notify(words, title))

    async def _notify(self, words: str, body: str) -> None:
        tag = f"turn {self._session.status.me}"
        about = {"body": body, "icon": "icon-192.png", "tag": tag, "data": location.href}
        options = plain(about | {"renotify": True})
        with suppress(JsException):  # The title and the icon still tell.
            # Android shows a notification only through a service worker.
            workers = getattr(navigator, "serviceWorker", None)
            if workers and (worker := await workers.getRegistration()) and worker.active:
                await worker.showNotification(words, options)
                shown = list(await worker.getNotifications(plain({"tag": tag})))
            else:
                shown = [window.Notification.new(words, options)]
                self._alert.on(shown[0], "click", lambda _: window.focus())
            for notification in shown:
                self._alert.defer(notification.close)

    def _switch(self, menu: Dialog) -> list[Element]:
        switch = el("input.switch", type="checkbox", checked=_may_notify())

        async def hear(answer: Awaitable[str]) -> None:
            notifications.set(await answer == "granted")
            switch.checked = notifications.value
            if not notifications.value:
                screen.toast(say("night.alert.refused"))

        def change(_: object) -> None:
            if switch.checked:
                # Safari asks only during the tap itself.
                self._scope.spawn(hear(window.Notification.requestPermission()))
            else:
                notifications.set(False)

        menu.on(switch, "change", change)
        return [option_row("notifications", say("night.alert.ask"), switch)]


def _may_notify() -> bool:
    allowed = hasattr(window, "Notification") and window.Notification.permission == "granted"
    return notifications.value and allowed
