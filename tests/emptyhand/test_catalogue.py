"""From English in TOML, through gettext files, to what the page says."""

import json

import pytest

from emptyhand import catalogue
from web.i18n import words

WORDING = """
hello = 'Say "hello", {name}'
[cards]
held = { one = "{count} card", other = "{count} cards" }
"""
GERMAN = """
# Informal, as at a family table.
msgctxt "area.hello"
msgid "Say \\"hello\\", {name}"
msgstr "Grüß dich, {name}"

msgctxt "area.cards.held"
msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "eine Karte"
msgstr[1] "{count} Karten"
"""


def checkout(root, wording=WORDING, german=GERMAN):
    for path, text in {
        "web/i18n/wording/area.toml": wording,
        "web/i18n/locales/de.po": german,
    }.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, "utf-8")
    return root


def test_a_translation_reaches_the_page_with_its_plurals(tmp_path, monkeypatch):
    german = json.loads(catalogue.files(checkout(tmp_path))["words/de.json"])
    monkeypatch.setattr(words, "_language", words.LoadedLanguage("de", german))
    assert words.say("area.hello", name="{Ana}") == "Grüß dich, {Ana}"
    assert [words.say("area.cards.held", count=n) for n in (1, 2)] == ["eine Karte", "2 Karten"]


def test_a_plural_form_that_the_catalogue_lacks_is_said_as_other(tmp_path, monkeypatch):
    language = words.LoadedLanguage("fr", catalogue.english(checkout(tmp_path)), lambda _: "many")
    monkeypatch.setattr(words, "_language", language)
    assert words.say("area.cards.held", count=10**6) == "1000000 cards"


def test_updating_keeps_translations_and_comments_and_adds_what_is_new(tmp_path):
    root = checkout(tmp_path, 'bye = "Bye"' + WORDING)
    before = catalogue.translated(root, "de")
    catalogue.update(root, "de")
    written = (root / "web/i18n/locales/de.po").read_text("utf-8")
    assert catalogue.translated(root, "de") == before
    assert 'msgctxt "area.bye"\nmsgid "Bye"\nmsgstr ""' in written
    assert "# Informal" in written
    assert catalogue.load(root, "de")["area.bye"] == "Bye"


def test_a_translation_of_english_that_changed_waits_for_a_translator(tmp_path):
    root = checkout(tmp_path, WORDING.replace('Say "hello"', "Welcome"))
    assert catalogue.load(root, "de")["area.hello"] == "Welcome, {name}"
    catalogue.update(root, "de")
    assert catalogue.load(root, "de")["area.hello"] == "Welcome, {name}"
    assert "Grüß dich" in (root / "web/i18n/locales/de.po").read_text("utf-8")


@pytest.mark.parametrize("wrong", ["dich, {Name}", "dich", "dich, {name", "dich, {name.real}"])
def test_a_translation_with_wrong_fields_is_named(tmp_path, wrong):
    root = checkout(tmp_path, german=GERMAN.replace("dich, {name}", wrong))
    with pytest.raises(catalogue.CatalogueError, match=r"de\.po: area\.hello"):
        catalogue.load(root, "de")
