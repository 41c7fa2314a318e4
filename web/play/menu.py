"""The menu at any table, and the settings that Home shares with it."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from game.table.messages import Scene
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el, find, update
from web.browser.scope import Action, Scope
from web.i18n import language
from web.i18n.words import language as spoken
from web.i18n.words import say
from web.navigation import router
from web.setup import rule_list
from web.storage import settings
from web.table.event_sentences import tell
from web.table.keyboard import show_keys

Controls: TypeAlias = Callable[[Dialog], Sequence[Element]]


class Menu(Scope):
    """What a game needs around its table: a menu, a guard on Back, and a display that stays on.

    `leave_options` gives a line of explanation and the ways out, for the question before leaving.
    When it gives nothing there is nothing to lose, and nobody is asked.
    """

    def __init__(self, parent: Scope, scene: Callable[[], Scene], leave_options: Controls) -> None:
        super().__init__(parent)
        self.extras: list[Controls] = []
        """Each adds its own controls at the foot of the menu."""
        self.shortcuts: list[Controls] = []
        """The same, for what has to be found at once."""
        self.options: list[Controls] = []
        """Each adds rows to the settings."""
        self._scene, self._leave_options = scene, leave_options
        self._open = Scope(self)
        screen.on_back(self, self.ask_to_leave)
        screen.keep_awake(self)

    def open_button(self, scope: Scope) -> Element:
        """A button that opens the menu."""
        return scope.icon_button("menu", say("menu.title"), self.open)

    def open(self) -> None:
        """Show the menu, with the rules in force."""
        dialog, scene = self._dialog(say("menu.title")), self._scene()
        rules, history = scene.view.rules, scene.view.history
        head_starts = [tell(event, scene) for event in history if event.kind == "head_start"]
        help_: router.Route = ("help", self._open, rules.preset, dialog)
        dialog.show(
            el(
                "div.actions",
                dialog.button(say("menu.resume"), dialog.close, "button.primary"),
                *(control for shortcut in self.shortcuts for control in shortcut(dialog)),
                dialog.button(say("learn.help"), lambda: router.go(dialog, help_)),
                dialog.button(say("menu.leave"), self.ask_to_leave),
            ),
            _settings(dialog, self.open, *(row for rows in self.options for row in rows(dialog))),
            el("h3", say("menu.rules", game=say(f"home.names.{rules.preset}"))),
            rule_list.with_head_starts(rules, head_starts),
            el(
                "div.actions",
                dialog.button(say("menu.keys"), lambda: show_keys(dialog), "button.quiet"),
                *(control for extra in self.extras for control in extra(dialog)),
            ),
        )

    def ask_to_leave(self) -> None:
        """Ask whether to leave the game."""
        dialog = self._dialog(say("menu.leave_title"))
        if not (options := self._leave_options(dialog)):
            screen.go_home()
            return
        note, *ways_out = options
        stay = dialog.button(say("menu.stay"), dialog.close, "button.primary")
        dialog.show(note, el("div.actions.stacked", stay, *ways_out))

    def _dialog(self, title: str) -> Dialog:
        self._open.clear()
        return Dialog(self._open, title, "modal.menu")


def show_settings() -> None:
    """The settings on their own, for Home."""

    def open_transfer() -> None:
        router.go(screen.showing, ("transfer",))

    dialog = Dialog(screen.showing, say("menu.settings"), "modal.menu")
    dialog.show(
        _settings(dialog, reopen=show_settings),
        dialog.choice(say("transfer.title"), open_transfer, "button.quiet"),
        el("div.actions", dialog.button(say("menu.done"), dialog.close, "button.primary")),
    )


def _settings(dialog: Dialog, reopen: Action, *more: Element) -> Element:
    sound = el("input.switch", type="checkbox")
    dialog.on(sound, "change", lambda _: settings.muted.set(not sound.checked))
    music = el("input.switch", type="checkbox")
    dialog.on(music, "change", lambda _: settings.music.set(music.checked))

    talk = el("input.switch", type="checkbox")
    dialog.on(talk, "change", lambda _: settings.bots_talk.set(talk.checked))

    paces = (el("option", say(f"menu.paces.{pace}"), value=pace) for pace in settings.PACES)
    pace = el("select.field", *paces)
    dialog.on(pace, "change", lambda _: settings.pace.set(pace.value))

    def show_values() -> None:
        sound.checked, pace.value = not settings.muted.value, settings.pace.value
        music.checked, music.disabled = settings.music.value, settings.muted.value
        talk.checked = settings.bots_talk.value

    show_values()
    settings.muted.watch(dialog, show_values)
    settings.music.watch(dialog, show_values)
    settings.pace.watch(dialog, show_values)
    settings.bots_talk.watch(dialog, show_values)

    # `language_picker.js` answers a change to any copy of Home's list.
    languages = find("#home [name=language]").cloneNode(True)
    languages.className, languages.value = "field", spoken()

    def redraw() -> None:
        dialog.close()
        reopen()
        find("#setting-language").focus()

    language.watch(dialog, redraw)
    dialog.follows_language = True
    return el(
        "div.panel",
        option_row("sound", say("menu.sound"), sound),
        option_row("music", say("menu.music"), music),
        option_row("bots-talk", say("bot_lines.switch"), talk),
        option_row("pace", say("menu.pace"), pace),
        option_row("language", say("home.language"), languages),
        *more,
    )


def option_row(name: str, label: str, field: Element) -> Element:
    """A line of the settings. `name` tells it from the others."""
    update(field, id=f"setting-{name}")
    return el("div.option", el("label", label, for_=field.id), field)
