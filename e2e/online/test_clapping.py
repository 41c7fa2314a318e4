"""Clap out loud at an online table."""

from playwright.sync_api import expect

from e2e.browsers import fake_microphone
from e2e.frozen_table import expect_logged
from e2e.online.rigged_deal import rig_deal
from e2e.online.steps import deal, join, open_table
from e2e.steps import card
from tests.positions import position
from tests.web.microphone.sounds import clap, silence, write_wav

NEAR_THE_END = position("clapout", "G8 G4 G5 / G1 B2", "R8")


def test_a_clap_heard_by_a_guest_saves_them_at_the_host(launch, new_player, relay, tmp_path):
    room = tmp_path / "room.wav"
    write_wav(room, silence(0.5) + clap() + silence(0.8))
    browser = launch(*fake_microphone(room))
    ana = new_player(browser=browser)
    link = open_table(ana, "Ana", "ClapOut")
    ana.get_by_label("Clock", exact=True).select_option(label="No clock")
    ben = join(new_player(link, browser=browser), "Ben")
    rig_deal(ana, NEAR_THE_END)
    deal(ana, ben)

    ben.get_by_role("checkbox", name="Clap out loud").check()
    card(ana, "Dusk 8").press("Enter")
    expect(card(ben, "Dusk 1")).to_be_enabled()
    card(ben, "Dusk 1").press("Enter")
    expect_logged(ana, "Ben claps, and is safe.")
