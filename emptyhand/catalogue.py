"""The sentences of the page, gathered into one catalogue a language.

English is in each `AREA.toml` under `web/` and in `game`'s `wording` modules, translations in
`web/i18n/locales/*.po`.
`python3 -m emptyhand.catalogue` brings the translations' files in step with the English.
"""

import json
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple, TypeAlias

from emptyhand import node
from emptyhand.errors import CommandError
from game.bots.wording import REASONS
from game.wording import FAULTS, REFUSALS

Sentence: TypeAlias = str | dict[str, str]
Catalogue: TypeAlias = dict[str, Sentence]
Entry: TypeAlias = dict[str, Any]
"""A message as gettext-parser has it: `msgctxt` is its key and `msgid` its English."""


class Language(NamedTuple):
    name: str
    plural: str
    """Gettext's test for the second of the two forms, for translators' tools."""


LANGUAGES = {
    "en": Language("English", "n != 1"),
    "es": Language("Español", "n != 1"),
    "pt": Language("Português", "n > 1"),
    "de": Language("Deutsch", "n != 1"),
    "fr": Language("Français", "n > 1"),
    "bn": Language("বাংলা", "n > 1"),
}
TRANSLATED = [code for code in LANGUAGES if code != "en"]
PLURALS = ("one", "other")


class CatalogueError(CommandError):
    """A translation that the page could not use."""


def english(root: Path) -> Catalogue:
    """Every sentence in the checkout at `root`, by "AREA.key"."""
    areas: dict[str, Mapping[str, Any]] = {"refusal": REFUSALS, "fault": FAULTS, "reason": REASONS}
    for path in sorted(root.glob("web/**/*.toml"), key=lambda path: path.name):
        if path.stem in areas:
            raise CatalogueError(f"there are two files of wording named {path.name}")
        areas[path.stem] = tomllib.loads(path.read_text("utf-8"))
    return dict(entry for area, table in areas.items() for entry in _flatten(area, table))


def translated(root: Path, code: str) -> Catalogue:
    """The finished translations of today's English sentences."""
    entries = _read(root, code)
    found: Catalogue = {}
    for key, source in english(root).items():
        entry = entries.get(key)
        if entry and _sources(entry) == _forms(source) and _is_finished(entry):
            _check_fields(f"{code}.po: {key}", _forms(source), entry["msgstr"])
            plural = dict(zip(PLURALS, entry["msgstr"], strict=False))
            found[key] = entry["msgstr"][0] if isinstance(source, str) else plural
    return found


def load(root: Path, code: str) -> Catalogue:
    """The catalogue of a language, with English for whatever is not translated."""
    return english(root) | translated(root, code)


def files(root: Path) -> dict[str, str]:
    """The site's catalogues, by path. Help's sentences are in its own pages instead."""
    return {
        f"words/{code}.json": json.dumps(
            {key: said for key, said in load(root, code).items() if not key.startswith("help.")},
            ensure_ascii=False,
            separators=(",", ":"),
        )
        for code in LANGUAGES
    }


def update(root: Path, code: str) -> None:
    """Rewrite a language's file for today's English. Outdated translations become fuzzy."""
    known = _read(root, code)
    entries = [_entry(key, source, known.get(key)) for key, source in english(root).items()]
    table = {
        "charset": "utf-8",
        "headers": {
            "Project-Id-Version": "Empty Hand",
            "Language": code,
            "MIME-Version": "1.0",
            "Content-Type": "text/plain; charset=utf-8",
            "Content-Transfer-Encoding": "8bit",
            "Plural-Forms": f"nplurals=2; plural=({LANGUAGES[code].plural});",
        },
        "translations": {entry["msgctxt"]: {entry["msgid"]: entry} for entry in entries},
    }
    _path(root, code).parent.mkdir(exist_ok=True)
    _path(root, code).write_text(node.run(root, "po.mjs", table), "utf-8")


def _flatten(prefix: str, table: Mapping[str, Any]) -> Iterator[tuple[str, Sentence]]:
    for name, value in table.items():
        if isinstance(value, str) or value.keys() == set(PLURALS):
            yield f"{prefix}.{name}", value
        else:
            yield from _flatten(f"{prefix}.{name}", value)


def _forms(sentence: Sentence) -> list[str]:
    return [sentence] if isinstance(sentence, str) else [sentence[form] for form in PLURALS]


def _sources(entry: Entry) -> list[str]:
    return [entry[field] for field in ("msgid", "msgid_plural") if field in entry]


def _is_fuzzy(entry: Entry) -> bool:
    return "fuzzy" in entry.get("comments", {}).get("flag", "")


def _is_finished(entry: Entry) -> bool:
    filled = [form for form in entry["msgstr"] if form]
    return len(filled) == len(_sources(entry)) and not _is_fuzzy(entry)


def _fields(forms: list[str]) -> set[str]:
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name is not None}


def _check_fields(place: str, sources: list[str], translations: list[str]) -> None:
    try:
        given = _fields(translations)
    except ValueError as error:
        raise CatalogueError(f"{place}: {error}") from error
    if odd := given ^ _fields(sources):
        raise CatalogueError(f"{place}: {{{min(odd)}}} must be in both English and translation")


def _entry(key: str, source: Sentence, known: Entry | None) -> Entry:
    forms = _forms(source)
    entry: Entry = {"msgctxt": key, **dict(zip(("msgid", "msgid_plural"), forms, strict=False))}
    entry["msgstr"], entry["comments"] = [""] * len(forms), {}
    flags = ["python-brace-format"] if _fields(forms) else []
    if known and any(known["msgstr"]):
        entry["msgstr"] = (known["msgstr"] * 2)[: len(forms)]
        entry["comments"] = known.get("comments", {})
        if _is_fuzzy(known) or _sources(known) != forms:
            flags.insert(0, "fuzzy")
    entry["comments"]["flag"] = ", ".join(flags)
    return entry


def _path(root: Path, code: str) -> Path:
    return root / f"web/i18n/locales/{code}.po"


def _read(root: Path, code: str) -> dict[str, Entry]:
    if not _path(root, code).exists():
        return {}
    contexts = node.run(root, "po.mjs", _path(root, code).read_text("utf-8-sig"))
    return {
        key: entry
        for key, entries in contexts["translations"].items()
        for entry in entries.values()
        if key
    }


if __name__ == "__main__":
    checkout = Path(__file__).parent.parent
    for language in TRANSLATED:
        update(checkout, language)
        print(f"{language}: {len(translated(checkout, language))} of {len(english(checkout))}")
