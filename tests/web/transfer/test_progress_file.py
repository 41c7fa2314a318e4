"""What a progress file holds, what it never holds, and which files are refused."""

import json
from pathlib import Path

import pytest

from game.bots.bot import finish
from game.errors import FormatError
from tests.paths import ROOT
from tests.web.lookback.games import Memory
from tests.web.transfer.devices import bring, device, exported, game
from web.lookback import finished_games, win_counts
from web.transfer import exporting, progress_file
from web.transfer.contents import contents
from web.transfer.progress_file import NotProgressError

SAMPLE = (Path(__file__).parent / "progress-1.json").read_text("ascii")


def read(text):
    return finish(progress_file.loads(text))


def changed(**fields):
    return json.dumps(json.loads(SAMPLE) | fields)


def test_the_sample_of_format_1_opens_whole():
    figures = {"games": 3, "saves": 1, "stars": 2, "puzzles": 1, "days": 1, "rules": 1}
    assert contents(read(SAMPLE)) == figures
    assert bring(store := Memory(), SAMPLE) == 0
    assert read(exported(store))._replace(tallies={}) == read(SAMPLE)._replace(tallies={})
    assert store.read("names") == ["Ana", "Zoë"]


def test_all_that_release_1_stored_travels():
    history = json.loads((ROOT / "tests/web/lookback/history-1.json").read_text())
    others = json.loads((ROOT / "e2e/samples/storage-1.json").read_text())
    old = Memory(history | {key[len("emptyhand.") :]: json.dumps(others[key]) for key in others})
    before = {key: old.read(key) for key in old.texts if not key.startswith("tally.")}
    bring(new := Memory(), exported(old))
    assert {key: new.read(key) for key in before} == before
    assert win_counts.total(new, "last-card") == win_counts.total(old, "last-card")
    assert win_counts.total(new, "last-card")[:2] == (2, 1)


def test_nothing_of_an_online_table_leaves_or_enters():
    secret = {"kind": "online", "game": "clapout", "names": [], "data": "#join=SECRET"}
    store = device(1)
    for key in ("save.online-x", "save.x", "table.x", "claim.x", "online.turn", "anything"):
        store.write(key, secret)
    file, left_out = finish(exporting.gather(store))
    assert ("SECRET" in file.dumps(), left_out) == (False, 0)
    bring(fresh := Memory(), changed(values={"table.x": secret}))
    assert "table.x" not in fresh.texts
    with pytest.raises(FormatError, match=r"saves\.kind"):
        read(changed(saves={"x": secret}))


def test_damage_in_storage_is_left_out_and_counted():
    store = device(1, 2, ladder="junk", our_rules=[7], pace=3)
    store.write(finished_games.newest_first(store)[0], {"record": "{"})
    store.write("save.a", [])
    file, left_out = finish(exporting.gather(store))
    assert (left_out, contents(read(file.dumps()))) == (2, {"games": 1})


def test_its_lines_are_short_enough_for_mail():
    assert max(map(len, exported(device(1)).splitlines())) <= 76


@pytest.mark.parametrize(
    "saved_again",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.replace("\n", " \n\n").strip(),
        json.dumps(json.loads(SAMPLE), indent="\t", sort_keys=True, ensure_ascii=False).encode(),
    ],
    ids=["notepad", "utf-16", "spaced", "reformatted"],
)
def test_a_file_that_was_saved_again_reads_the_same(saved_again):
    assert read(saved_again) == read(SAMPLE)
    bring(one := Memory(), saved_again)
    bring(other := Memory(), SAMPLE)
    assert all(one.read(key) == other.read(key) for key in finished_games.newest_first(other))


@pytest.mark.parametrize("margin", ["", "> ", "> > ", "\xa0\xa0"])
def test_text_pasted_with_the_rest_of_its_mail_reads_the_same(margin):
    mail = f"On Monday, Ana wrote:\nHere it is!\n{SAMPLE}\n-- \nSent from my phone"
    pasted = "".join(f"{margin}{line}\xa0\r\n" for line in mail.splitlines())
    assert read(progress_file.from_message(pasted)) == read(SAMPLE)


@pytest.mark.parametrize("length", [20, 900, len(SAMPLE) - 3])
def test_text_that_was_pasted_in_part_is_still_cut_off(length):
    with pytest.raises(FormatError) as refusal:
        read(progress_file.from_message(SAMPLE[:length]))
    assert refusal.value.reason == "json_cut_off"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SAMPLE[:900], "json_cut_off"),
        ("", "empty"),
        (changed(format=2, games=7), "newer_format"),
        (changed(games=[]), "not_object"),
        (changed(counts=[{"device": "a", "game": "clapout", "played": -1}]), "missing"),
        (changed(values={"ladder": {"stars": {"a": 7}}}), "not_allowed"),
        (changed(values={"pace": None}), "not_allowed"),
        (changed(saves={"online-x": {}}), "not_allowed"),
        (SAMPLE.replace('"0 draw"', '"1 draw"', 1), "not_allowed"),
        (" " * (progress_file.MAX_BYTES + 1), "too_large"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_with_its_cause(text, reason):
    with pytest.raises(FormatError) as refusal:
        read(text)
    assert refusal.value.reason == reason


@pytest.mark.parametrize("text", ["[]", "{}", game(1).dumps()], ids=["list", "object", "record"])
def test_other_json_is_not_taken_for_progress(text):
    with pytest.raises(NotProgressError):
        read(text)
