"""Choosing a face, and the names of bots of one kind."""

from playwright.sync_api import expect

from e2e.browsers import assert_accessible
from e2e.steps import button, dialog, leave, saved_records, set_players, set_seat, stop_time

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
