"""The player's preferences, remembered on the device."""

from collections.abc import Collection
from functools import cached_property
from typing import Any, Generic, TypeVar

from web.browser.dom import DomEvent
from web.browser.observers import Observers
from web.storage import store

Value = TypeVar("Value")

_settings: dict[str, "Setting[Any]"] = {}


class Setting(Observers[[]], Generic[Value]):
    """One preference. A stored value of the wrong type, or not among `choices`, is ignored."""

    def __init__(self, key: str, default: Value, choices: Collection[Value] | None = None) -> None:
        super().__init__()
        self._key, self._default, self._choices = key, default, choices
        _settings[store.PREFIX + key] = self

    @cached_property
    def value(self) -> Value:
        stored: Value = store.read(self._key)
        allowed = type(stored) is type(self._default) and (
            self._choices is None or stored in self._choices
        )
        return stored if allowed else self._default

    def set(self, value: Value) -> None:
        self.value = value
        store.write(self._key, value)
        self.notify()

    def read_again(self) -> None:
        vars(self).pop("value", None)
        self.notify()


def follow_other_tab(event: DomEvent) -> None:
    """Take up the change that a "storage" event tells of."""
    if setting := _settings.get(event.key):
        setting.read_again()


# How long pauses and motion last, against the usual.
PACES = {"relaxed": 1.5, "normal": 1.0, "quick": 0.5}

muted = Setting("muted", False)
music = Setting("music", False)
bots_talk = Setting("bots_talk", True)
pace = Setting("pace", "normal", PACES)


def paced(seconds: float) -> float:
    """How long a pause or a motion lasts at the player's pace."""
    return seconds * PACES[pace.value]
