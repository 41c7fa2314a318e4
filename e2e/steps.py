"""Playing as a person does, through accessible names alone."""

import json
import re

from playwright.sync_api import expect

from e2e.browsers import wait_until_playable
from game.players import BOT_NAMES, Player
from game.record import as_record

PICKERS = re.compile("Choose a colour|Choose an element|Swap with")
ONWARD = re.compile("^(Show my hand|Next round)$")
OTHERWISE = re.compile(r"^(Draw( \d+)?|Pass)$")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def dialog(page, name):
    return page.get_by_role("dialog", name=name, exact=True)


def hand(page):
    return page.get_by_role("toolbar", name="Your hand")


def card(page, name):
    return hand(page).get_by_role("button", name=name, exact=True).first


def cards_in(page):
    """The names of the cards on show in the hand."""
    return re.findall(r'button "([^"]+)"', hand(page).aria_snapshot())


def seat(page, name):
    return page.get_by_role("list", name="Players").get_by_role("listitem").filter(has_text=name)


def expect_top(page, name):
    expect(page.get_by_role("img", name=f"Top card: {name}", exact=True)).to_be_attached()


def seated(record, *who):
    """A record with these players: a bot's name in lower case, or a person's name."""
    players = (Player(bot=name) if name in BOT_NAMES else Player(name) for name in who)
    return record._replace(players=tuple(players))


def pick_file(page, record, label="Open a game"):
    """Give `Open a game` a `Record`, a record's JSON as a dict, or any bytes."""
    if not isinstance(record, bytes):
        record = (json.dumps(record) if isinstance(record, dict) else record.dumps()).encode()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
    page.get_by_label(label).set_input_files(file)


def open_game(page, record):
    """From Home, play on from the end of a record. `tests.positions.position` makes one."""
    pick_file(page, record)
    button(page, "Play on from here").click()
    expect(page.get_by_role("list", name="Players")).to_be_attached()
    expect(page.locator(".tap-guard")).to_have_count(0)


def deal(page, game=None, way="Play the computer"):
    """From Home, deal a game as set-up has it."""
    if game:
        page.get_by_role("radio", name=game).check()
    button(page, way).click()
    button(page, "Deal").click()
    expect(page.get_by_role("list", name="Players")).to_be_attached()


def set_players(page, count):
    """In set-up, add or take away seats until there are `count`."""
    more = count - int(page.get_by_role("status", name="Players").text_content())
    for _ in range(abs(more)):
        button(page, "One more player" if more > 0 else "One player fewer").click()


def set_seat(page, number, choice):
    """In set-up, give a seat to a bot or to "Person", or give it a head start such as "4"."""
    page.get_by_role("button", name=re.compile(rf"^Seat {number}\b")).click()
    dialog(page, f"Seat {number}").get_by_role("button", name=re.compile(rf"^{choice}\b")).click()


def leave(page):
    """Go to Home by the browser's Back."""
    page.go_back()
    button(dialog(page, "Leave the game?"), "Leave").click()


def reload(page):
    page.reload()
    wait_until_playable(page)


def saved_records(page):
    """The records of the saved local games, newest first."""
    stored = page.evaluate("Object.entries(localStorage)")
    saves = [json.loads(text)["value"] for key, text in stored if key.startswith("emptyhand.save.")]
    return [as_record(save["data"]) for save in sorted(saves, key=lambda save: -save["saved"])]


def moves_saved(page):
    """The moves of the newest saved game, or None if there is none."""
    return next(([str(move) for move in record.moves] for record in saved_records(page)), None)


def stop_time(page):
    """From now on time passes only by `pass_time`. The page needs `clock=True`."""
    # Holding the date still makes the pause exact, however slow the machine is.
    moment = page.evaluate("Date.now()") / 1000
    page.clock.set_fixed_time(moment)
    page.clock.pause_at(moment)


def start_time(page):
    page.clock.set_system_time(page.evaluate("Date.now()") / 1000)
    page.clock.resume()


def pass_time(page, seconds):
    page.clock.run_for(round(seconds * 1000))


def take_turn(page):
    """Do one sensible thing, if there is anything to do, and say whether there was.

    It uses keys, because quick taps on one spot count as a double tap.
    """
    onward = page.get_by_role("button", name=ONWARD, disabled=False)
    pick = page.get_by_role("dialog", name=PICKERS).get_by_role("button").first
    playable = hand(page).get_by_role("button", disabled=False)
    otherwise = page.get_by_role("button", name=OTHERWISE, disabled=False)
    if not onward.or_(pick).or_(playable).or_(otherwise).count():
        return False
    for choice in (onward, pick, playable, otherwise):
        if choice.count():
            if choice is playable and hand(page).get_by_role("button").count() == 2:
                _play_down_to_one(page, choice.first)
            else:
                choice.first.press("Enter")
            return True
    return False


def _play_down_to_one(page, chosen):
    if page.get_by_role("button", name="LAST CARD!", disabled=False).count():
        page.keyboard.press("c")
    chosen.press("Enter")
    if button(page, "CLAP").count():
        page.keyboard.press("c")


def play_to_results(page, *, most_steps=600):
    """Play until the game is over. The page needs `clock=True`, which skips the pauses."""
    over = dialog(page, "Results").filter(has_not=button(page, "Next round"))
    stop_time(page)
    for _ in range(most_steps):
        if not take_turn(page):
            if over.count():
                start_time(page)
                return
            pass_time(page, 2)
    raise AssertionError(f"The game is not over after {most_steps} steps")
