"""At one online table, each player reads their own language."""

from playwright.sync_api import expect

from e2e.browsers import ROOT
from e2e.frozen_table import expect_logged
from e2e.online.steps import company, deal, open_table, textbox
from e2e.steps import button
from emptyhand import catalogue


def test_each_player_reads_the_table_in_their_own_language(new_player, relay):
    german = catalogue.translated(ROOT, "de")
    ana = new_player()
    ben = new_player(open_table(ana, "Ana", "Color Clash"), locale="de-DE")
    textbox(ben, german["online.name"]).fill("Ben")
    button(ben, german["online.join"]).click()
    expect(company(ana).filter(has_text="Ben")).to_be_visible()
    deal(ana)

    # Color Clash always turns up a number, which each page names for itself.
    top = ana.get_by_role("img", name="Top card").get_attribute("aria-label")
    colour, number = top.split()[-2:]
    expect_logged(ana, f"{colour} {number} starts the pile.")
    suit = german[f"cards.color-clash.{colour[0]}"]
    card = german["cards.color-clash.number"].format(suit=suit, number=number)
    expect_logged(ben, german["story.table.turned"].format(card=card))
    expect(ben.get_by_role("img", name=german["table.top_card"].format(card=card))).to_be_attached()
