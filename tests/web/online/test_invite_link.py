"""Links and codes come back whole from what chat apps do to them, or are known to be broken."""

from itertools import count
from random import Random
from textwrap import wrap
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.online.protocol.invitation import Invitation, LinkError
from game.online.protocol.lobby import IceServer
from web.online.invite_link import InviteLink
from web.online.transport.codes import MAX_TEXT, BadCode, Signal, pack, read_signal, unpack

SDP = (
    "v=0\r\no=- 5498186869896684180 2 IN IP4 127.0.0.1\r\ns=-\r\nt=0 0\r\na=group:BUNDLE 0\r\n"
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel\r\nc=IN IP4 0.0.0.0\r\n"
    "a=candidate:1467250027 1 udp 2122260223 192.168.0.196 46243 typ host generation 0\r\n"
    "a=ice-ufrag:Oyef\r\na=ice-pwd:7Vk3Ne0Pq4z9+T2eUo1rXyZa\r\na=setup:actpass\r\na=mid:0\r\n"
)
TCP = "a=candidate:435653019 1 tcp 1845501695 192.168.0.196 9 typ host tcptype active\r\n"
OFFER = Signal("offer", "0a1b2c3d", SDP)
INVITATION = Invitation.new("ab" * 32, Random(1))
TURN = IceServer(("turn:example.org:3478",), "família", "p&ss=#")
ADDRESSES = [
    InviteLink(INVITATION),
    InviteLink(INVITATION, (TURN,)),
    InviteLink(INVITATION, direct=True),
    InviteLink(INVITATION, (TURN,), direct=True, offer=OFFER),
]


@pytest.mark.parametrize("address", ADDRESSES)
@pytest.mark.parametrize("form", ["{}", "https://example.org/cards/{}", "(see {}).", "{}?fbclid=1"])
def test_an_address_reads_back(address, form):
    assert InviteLink.parse(form.format(address.fragment)) == address


@pytest.mark.parametrize(
    "mangle",
    [
        quote,
        lambda link: quote(quote(link)),
        lambda link: link.replace("=", "%3d"),
        lambda link: link.replace("&", "&amp;"),
        lambda link: quote(link.replace("&", "&amp;amp;")),
        lambda link: quote("\r\n".join(wrap(link, 72))),
        lambda link: "\u200b".join(wrap(link, 30)),
        lambda link: f"{link} see you there",
        lambda link: f"{link}&direction=in&turnstile=1",
    ],
    ids=count(),
)
def test_an_address_survives_a_chat_app(mangle):
    assert InviteLink.parse(mangle(ADDRESSES[-1].fragment)) == ADDRESSES[-1]


@pytest.mark.parametrize("address", [ADDRESSES[1], ADDRESSES[3]])
@pytest.mark.parametrize("lost", [1, 2, 20])
def test_an_address_cut_off_in_its_last_part_says_so(address, lost):
    with pytest.raises(LinkError, match="cut_off"):
        InviteLink.parse(address.fragment[:-lost])


def test_codes_of_the_first_release_still_read():
    assert unpack("wrGJOke0AS1e9l1iramWY2") == "v=0\r\na=mid:0\r\n"


@given(st.text(max_size=300).filter(lambda text: text.isprintable()))
def test_any_text_packs_into_letters_and_digits(text):
    assert pack(text).isalnum()
    assert unpack(pack(text)) == text


def test_every_shortened_code_is_refused():
    code = OFFER.code()
    for length in range(len(code)):
        with pytest.raises(BadCode):
            read_signal(code[:length], "offer")


@pytest.mark.parametrize(
    "form",
    [
        "https://example.org/answer.html#{0}{1}",
        "https://example.org/answer.html%2523{0}{1}#_=_",
        " {0}\n{1}.\n",
        "{0} {1}",
        "Here is my reply: {0}{1} thanks!",
    ],
)
def test_a_code_is_read_from_a_link_a_message_or_broken_lines(form):
    code = OFFER.code()
    assert read_signal(form.format(code[:40], code[40:]), "offer") == OFFER


def test_an_offer_is_no_answer():
    with pytest.raises(BadCode):
        read_signal(OFFER.code(), "answer")


def test_tcp_candidates_are_left_out():
    assert OFFER._replace(sdp=SDP + TCP).code() == OFFER.code()


def test_a_code_that_swells_past_the_limit_is_refused():
    with pytest.raises(BadCode):
        unpack(pack("a" * (MAX_TEXT + 100)))
