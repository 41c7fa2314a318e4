"""Eight people on two phones, round a big screen that hosts."""

from pathlib import Path

from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.monkey.oracles import card_names
from e2e.online import steps
from e2e.online.steps import add_person, become_table, company, join, open_table, textbox
from e2e.steps import button, dialog
from game.match import Match
from game.online.save import TableSave
from game.record import Record

IN_THE_PAGE = Path(__file__).with_name("game_night.js").read_text("utf-8")
QUICK_PASSING = """
from web.play import phone_passing
phone_passing._LAST_LOOK_SECONDS = phone_passing._DRAWN_LOOK_SECONDS = 0.05
"""
PHONES = (("Ben", "Mia", "Leo", "Gran"), ("Cy", "Dee", "Eve", "Kit"))


def test_eight_people_finish_a_game_and_no_page_holds_a_hidden_card(new_player, relay):
    screen = new_player(size=(1920, 1080))
    link = open_table(screen, "Ana")
    become_table(screen)
    expect(screen.get_by_text("The first phone to join chooses the game")).to_be_in_viewport()
    ben, cy = (join(new_player(link), people[0]) for people in PHONES)
    for phone, people in zip((ben, cy), PHONES, strict=True):
        for name in people[1:]:
            add_person(phone, name)
        steps.tamper(phone, QUICK_PASSING)
    expect(company(screen)).to_have_count(8)
    code = (screen.get_by_role("img", name="QR code"), textbox(screen, "Table code"))
    for part in (*code, *company(screen).all()):
        expect(part).to_be_in_viewport(ratio=1)
    assert_accessible(screen)
    expect(button(cy, "Deal")).to_be_hidden()
    for name in sum(PHONES, ()):  # Three cards each make a short game.
        button(ben, f"Seat of {name}").press("Enter")
        button(dialog(ben, name), "3").press("Enter")
        expect(company(ben).filter(has=button(ben, f"Seat of {name}"))).to_contain_text("3 cards")
    ben.get_by_label("Timed round").select_option("3")  # And no deal makes a long one.
    arrived = names_in(screen)
    button(ben, "Shuffle seats").click()
    steps.until(lambda: arrived != names_in(screen) == names_in(cy), screen, cy)
    seated = names_in(screen)

    pages = (screen, ben, cy)
    for page in pages:
        page.evaluate(IN_THE_PAGE, card_names("en", "last-card")[0].pattern)
        page.evaluate(f"() => playOn({steps.PRESS})")
    button(ben, "Deal").click()
    expect(screen.get_by_role("log")).to_be_attached()
    steps.wait_for_results(*pages)
    steps.expect_fair(*pages)

    with ben.expect_download() as download:
        button(ben, "Save the record").click()
    record = Record.loads(Path(download.value.path()).read_bytes())
    assert [player.name for player in record.players] == seated
    allowed, with_secrets = cards_allowed(record), set()
    # A Skip or a Reverse can keep someone from ever having a turn.
    for move, cards in zip(record.moves, allowed, strict=True):
        if move.verb in ("play", "draw") and cards[seated[move.seat]] != cards[None]:
            with_secrets.add(seated[move.seat])
    for page, people in zip(pages, ((), *PHONES), strict=True):
        seen = list(glimpses_in_play(page, record))
        for moves, looker, cards in seen:
            assert cards <= allowed[moves][looker], f"{looker} after {moves} moves"
        assert {looker for _, looker, _ in seen} <= {None, *people}
        # Each person's own cards were noticed, so another's would have been.
        private = {looker for moves, looker, cards in seen if cards - allowed[moves][None]}
        assert private >= with_secrets.intersection(people)
        assert seen


def names_in(lobby):
    return company(lobby).locator("bdi").all_text_contents()


def cards_allowed(record):
    """After each number of moves, the cards that each person may see; under None, anyone."""
    match, allowed = Match(record._replace(moves=())), []
    for move in record.moves:
        laid = {each.card for each in match.view().history if each.kind in ("turned", "played")}
        hands = zip(record.players, match.hands, strict=True)
        allowed.append({None: laid} | {player.name: laid.union(hand) for player, hand in hands})
        match.push(move)
    return allowed


def glimpses_in_play(page, record):
    """How many moves had been made, who was looking, and the cards that the page held."""
    by_name = card_names("en", record.rules.preset)[1]
    for glimpse in page.evaluate("glimpses"):
        moves = len(TableSave.loads(glimpse["save"]).game.record("").moves)
        cards = {*glimpse["pictures"], *map(by_name.get, glimpse["names"])} - {"back"}
        if moves < len(record.moves):
            yield moves, glimpse["looker"], cards
