"""Every sentence that the page asks for exists, in every language, and none is left over."""

import ast
import re
from string import Formatter

import pytest

from emptyhand import catalogue
from emptyhand.site import home_page
from tests.paths import ROOT

ENGLISH = catalogue.english(ROOT)
AREAS = {key.partition(".")[0] for key in ENGLISH}
KEY = re.compile(rf"(?:{'|'.join(AREAS)})\.[\w.*+-]+")
FILE = re.compile(r".*\.(css|html|js|json|py|svg|toml)")


def nodes():
    for path in (*ROOT.glob("web/**/*.py"), *ROOT.glob("emptyhand/**/*.py")):
        yield from ((path.name, node) for node in ast.walk(ast.parse(path.read_text("utf-8"))))


def spelling(node):
    """A string's text, with a star for each part that is computed."""
    if isinstance(node, ast.JoinedStr):
        return "".join(spelling(part) or "*" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def keys_for(spelt):
    pattern = re.compile(re.escape(spelt).replace(r"\*", ".+"))
    return {key for key in ENGLISH if pattern.fullmatch(key)}


def asked_for():
    """Each key, or pattern of keys, that is written anywhere in the source."""
    found = list(nodes())
    parts = {part for _, node in found if isinstance(node, ast.JoinedStr) for part in node.values}
    spelt = {spelling(node) for _, node in found if node not in parts}
    markup = [
        home_page.index(ROOT),
        *(path.read_text("utf-8") for path in ROOT.glob("web/**/*.html")),
    ]
    for text in (*markup, *(path.read_text("utf-8") for path in ROOT.glob("web/**/*.js"))):
        spelt.update(re.findall(r'"([\w.+-]+)"', text))
    return {text for text in spelt if KEY.fullmatch(text) and not FILE.fullmatch(text)}


def calls_of_say():
    for file, node in nodes():
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "say":
            key = node.args[0]
            for branch in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
                if spelling(branch):
                    yield file, spelling(branch), {keyword.arg for keyword in node.keywords}


def fields(sentence):
    if isinstance(sentence, dict):
        return {"count"}.union(*map(fields, sentence.values()))
    return {name for _, name, _, _ in Formatter().parse(sentence) if name is not None}


def test_no_sentence_is_missing():
    # Storage has keys of the same look, but none of three parts.
    spelt = {key for key in asked_for() if len(key.strip(".").split(".")) > 2}
    spelt |= {key for _, key, _ in calls_of_say()}
    assert [key for key in sorted(spelt) if not keys_for(key)] == []


def test_no_sentence_is_unused():
    assert sorted(set(ENGLISH).difference(*map(keys_for, asked_for()))) == []


def test_every_blank_in_a_sentence_is_filled():
    unfilled = [
        (file, key, fields(ENGLISH[key]) - given)
        for file, key, given in calls_of_say()
        if key in ENGLISH and None not in given and fields(ENGLISH[key]) - given
    ]
    assert unfilled == []


@pytest.mark.parametrize("code", sorted(path.stem for path in ROOT.glob("web/i18n/locales/*.po")))
def test_a_translation_is_whole_and_has_nothing_left_over(code):
    written = (ROOT / f"web/i18n/locales/{code}.po").read_text("utf-8")
    assert sorted(ENGLISH.keys() - catalogue.translated(ROOT, code).keys()) == []
    assert sorted(set(re.findall(r'^msgctxt "(.+)"', written, re.MULTILINE)) - ENGLISH.keys()) == []
