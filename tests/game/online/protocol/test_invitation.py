"""Invite links, as chat apps leave them."""

from random import Random

import pytest

from game.online.protocol.invitation import Invitation, LinkError

INVITATION = Invitation.new("ab" * 32, Random(1))
PAGE = "https://example.org/play/"
CODE = INVITATION.fragment.removeprefix("#join=")


@pytest.mark.parametrize(
    "link",
    [
        f"{PAGE}#join={CODE}",
        f"{PAGE}?fbclid=x_1#join={CODE}",
        f"{PAGE}#join={CODE}?utm_source=chat&x=1",
        f"{PAGE}#join={CODE}&turn=abc",
        f"Come and play ({PAGE}#join={CODE}).",
        f"{PAGE}#join={CODE}see you",
        f"{PAGE}#join={CODE}%E2%80%8B",
        f"{PAGE}%23join%3D{CODE}",
        f"{PAGE}%2523join%253d{CODE}",
        f"{PAGE}#join={CODE[:30]}\r\n  {CODE[30:]}",
        f"{PAGE}#join={CODE[:30]}%20{CODE[30:60]}%C2%AD{CODE[60:]}",
        f" {PAGE}#JOIN={CODE.upper()}\n",
    ],
)
def test_a_link_survives(link):
    assert Invitation.parse(link) == INVITATION


def test_a_link_cut_anywhere_in_its_fragment_is_told_as_cut_off():
    for length in range(2, len(INVITATION.fragment)):
        for tail in ("", "…", ")."):
            with pytest.raises(LinkError, match="cut_off"):
                Invitation.parse(PAGE + INVITATION.fragment[:length] + tail)


@pytest.mark.parametrize("wrong", "a1")
def test_a_changed_letter_is_told_as_damage(wrong):
    for place in (place for place, letter in enumerate(CODE) if letter != wrong):
        with pytest.raises(LinkError, match="damaged"):
            Invitation.parse(f"#join={CODE[:place]}{wrong}{CODE[place + 1 :]}")


@pytest.mark.parametrize("link", ["", PAGE, f"{PAGE}#", f"{PAGE}#replay=abc", f"{PAGE}#joint"])
def test_another_link_is_no_invitation(link):
    assert Invitation.parse(link) is None
