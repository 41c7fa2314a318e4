"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from typing import get_args

import pytest

import game
from game.events import Kind
from tests.paths import ROOT

PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").glob("*.md"))]


def test_the_api_examples():
    failed, tried = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False)
    assert tried
    assert not failed


def test_the_example_record_plays():
    [example] = re.findall(r"(?s)```json\n(.*?)```", (ROOT / "docs" / "record.md").read_text())
    record = game.Record.loads(example)
    assert record.moves
    assert game.Match(record).record == record


def api_table(heading):
    """Return a table of docs/api.md: for each name in a row's first cell, those in its second."""
    section = (ROOT / "docs" / "api.md").read_text().split(f"## {heading}\n")[1].split("## ")[0]
    rows = [line.split("|")[1:3] for line in section.splitlines() if line.startswith("|")][2:]
    names = re.compile(r"`(?:\w+\.)?(\w+)[^`]*`").findall
    return {name: names(second) for first, second in rows for name in names(first)}


def test_the_api_page_names_all_that_is_exported_and_nothing_that_is_gone():
    table = api_table("Names")
    assert sorted(table) == game.__all__
    for name, members in table.items():
        kind = getattr(game, name)
        example = kind("empty") if issubclass(kind, Exception) else kind
        assert set(members) - {name, "str"} <= set(dir(example)), name


def test_the_api_page_lists_every_event():
    assert api_table("Events").keys() == set(get_args(Kind))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
