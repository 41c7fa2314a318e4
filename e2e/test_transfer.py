"""Progress goes from one device to another in a file, and History shows it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from e2e.browsers import ROOT, assert_accessible
from e2e.steps import button, dialog, pick_file

SAMPLE = (ROOT / "tests/web/transfer/progress-1.json").read_text("ascii")
STORED = r"Object.entries(localStorage).filter(([key]) => /\.(finished|save)\./.test(key)).sort()"


def expect_refusal(page, words):
    refusal = dialog(page, "That file cannot be used")
    expect(refusal.get_by_role("alert")).to_contain_text(words)
    button(refusal, "Close").click()


def test_a_file_is_brought_in_and_sent_on(page):
    button(page, "History").click()
    expect(button(page, "Play a game")).to_be_visible()
    button(page, "Keep your progress").click()
    pick_file(page, SAMPLE.replace('"format":1', '"format":2', 1).encode(), "Open a file")
    expect_refusal(page, "from a newer Empty Hand")
    button(dialog(page, "Keep your progress"), "Close").click()
    button(page, "Back").click()
    pick_file(page, SAMPLE[:900].encode())
    expect_refusal(page, "cut off")

    pick_file(page, SAMPLE.replace("\n", "\r\n").encode("utf-16"))
    expect(dialog(page, "Bring progress here")).to_contain_text("3 finished games")
    expect(button(page, "Add it")).to_be_focused()
    button(page, "Add it").click()
    games = page.get_by_role("list", name="Finished games").get_by_role("button")
    expect(games).to_have_count(3)
    expect(games.last.get_by_role("img", name=re.compile("Place . of 2"))).to_be_visible()
    expect(page.get_by_text(re.compile("Against (Ana|Zoë): ahead 1, behind 0"))).to_be_attached()
    expect(page.get_by_text(re.compile("Against Easy: ahead"))).to_be_attached()
    expect(page.get_by_text("of your choices matched")).to_be_visible()
    assert_accessible(page)

    button(page, "Keep your progress").click()
    with page.expect_download() as download:
        button(page, "Download the file").click()
    assert_accessible(page)
    text = Path(download.value.path()).read_text("ascii")
    sent, sample = json.loads(text), json.loads(SAMPLE)
    assert all(sent[section] == sample[section] for section in ("games", "saves", "counts"))
    assert sample["values"].items() <= sent["values"].items()

    once = page.evaluate(STORED)
    button(page, "Paste text").click()
    page.get_by_role("textbox", name="Your progress as text").fill(text)
    button(page, "Go on").click()
    button(page, "Add it").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(games).to_have_count(3)
    assert page.evaluate(STORED) == once
    button(page, "Back").click()
    expect(button(page, "Continue")).to_be_visible()
