"""Every sentence that a player reads, looked up in the chosen language."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple


class LoadedLanguage(NamedTuple):
    """A catalogue with its grammar. The page takes the grammar from the browser's `Intl`."""

    code: str
    sentences: Mapping[str, str | Mapping[str, str]]
    plural: Callable[[object], str] = lambda count: "one" if count == 1 else "other"
    join: Callable[[list[str]], str] = ", ".join


_language = LoadedLanguage("en", {})


def use(language: LoadedLanguage) -> None:
    """Say everything in `language` from now on."""
    global _language  # noqa: PLW0603  # A page has one language at a time.
    _language = language


def language() -> str:
    """The code of the language in use, such as "pt"."""
    return _language.code


def say(key: str, /, **values: object) -> str:
    """The sentence for "AREA.key" with `values` filled in. `count` chooses among plurals."""
    sentence = _language.sentences[key]
    if not isinstance(sentence, str):
        sentence = sentence.get(_language.plural(values["count"]), sentence["other"])
    return sentence.format_map(values)


def listing(items: Iterable[str]) -> str:
    """Several things in one phrase: "Ana, Ben and Sly"."""
    return _language.join(list(items))
