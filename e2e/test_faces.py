"""Choosing a face, the names of bots of one kind, and what the seats show in play."""

from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.frozen_table import sit, tap
from e2e.steps import (
    button,
    card,
    dialog,
    leave,
    saved_records,
    seat,
    set_players,
    set_seat,
    stop_time,
)
from tests.positions import position

FACES = "avatars => avatars.map(avatar => avatar.dataset.avatar)"


def test_the_faces_and_names_of_set_up_are_those_at_the_table(new_player):
    page = new_player(size=(320, 568), clock=True)
    button(page, "Share this phone").click()
    set_players(page, 6)
    for number, bot in enumerate(("Easy", "Nana", "Easy", "Nana"), 3):
        set_seat(page, number, bot)
    page.get_by_role("button", name="Seat 1").click()
    picker = dialog(page, "Seat 1").get_by_role("group", name="Choose a face")
    expect(button(picker, "Orange")).to_be_focused()
    expect(button(picker, "Watermelon")).to_be_disabled()
    assert_accessible(page)
    button(picker, "Cat").click()
    faces = ["cat", "triangle", "easy", "nana", "bear", "rabbit"]
    names = ["Sprout", "Nana", "Bruno", "Lulu"]
    assert page.locator(".seat .avatar:visible").evaluate_all(FACES) == faces
    expect(page.locator(".seat strong:visible")).to_have_text(names)
    expect(page.locator(".seat .level:visible")).to_have_text(["Easy", "Easy", "like Nana"])

    stop_time(page)
    button(page, "Deal").click()
    expect(page.locator(".player bdi")).to_have_text(["Player 1", "Player 2", *names])
    assert page.locator(".player .avatar").evaluate_all(FACES) == faces
    expect(page.locator(".player .avatar").first).not_to_have_css("background-image", "none")
    [record] = saved_records(page)
    assert [player.name for player in record.players] == [""] * 6

    leave(page)
    button(page, "Share this phone").click()
    assert page.locator(".seat .avatar:visible").evaluate_all(FACES) == faces


def test_fans_and_faces_follow_the_game_and_bots_can_be_silenced(new_player):
    page = new_player(touch=True, clock=True)
    stop_time(page)
    record = position("last-card", "R+2 R4 / B1 B2 B3", "R8")
    sit(page, record)
    easy, line = seat(page, "Easy"), page.locator(".bot-line")
    expect(easy.locator(".held > *")).to_have_count(3)
    tap(card(page, "Red Draw Two"))
    expect(easy.locator(".held > *")).to_have_count(5)
    expect(easy.locator(".avatar")).to_have_attribute("data-mood", "hit")
    expect(page.locator("[data-last-card] bdi")).to_have_text("You")
    expect(line).to_have_attribute("data-text", "Wow, only one!")
    page.clock.run_for(3100)
    expect(line).to_have_count(0)

    button(page, "Menu").click()
    page.get_by_label("Bots can talk").uncheck()
    sit(page, record)
    tap(card(page, "Red Draw Two"))
    expect(easy.locator(".held > *")).to_have_count(5)
    assert line.count() == 0
