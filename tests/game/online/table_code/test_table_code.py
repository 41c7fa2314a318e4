"""A code is read as people type it, and gives away nothing until the host says so."""

from hashlib import sha256

import pytest

from game.formats.codec import write
from game.online.table_code.asker import SEARCH_LASTS, WAIT_LASTS, Asker
from game.online.table_code.code import (
    ALPHABET,
    TRIES_LAST,
    CodeError,
    code_from,
    read_code,
    recent_misses,
)
from game.online.table_code.code_host import GONE_AFTER, MAX_TRIES, CodeHost
from game.online.table_code.exchange import CodeMessage, picture_of, ticket_of
from tests.game.online.transport.fake_ports import FakeCipher, FakeIdentity

LINK = "#join=thesecret"


def key_of(name):
    return sha256(name.encode()).hexdigest()


class Topic:
    """Everyone who knows the code. Each hears all that is said, unless it is `lost`."""

    def __init__(self):
        self.cipher, self.now = FakeCipher(), 0
        self.hosts, self.askers, self.said = [], [], []
        self.lost = lambda message: False
        self._delivered = 0

    def host(self, name="Ana"):
        self.hosts.append(CodeHost(FakeIdentity(key_of(name)), name, self.cipher, self.said.append))
        return self.hosts[-1]

    def ask(self, name):
        identity = FakeIdentity(key_of(name))
        self.askers.append(Asker(name, identity, self.cipher, self.said.append, self.now))
        self.wait(500)
        return self.askers[-1]

    def steps(self, step):
        return [each for each in map(CodeMessage.loads, self.said) if each.step == step]

    def wait(self, time):
        for _ in range(time // 500):
            self.now += 500
            for asker in self.askers:
                asker.run(self.now)
            while self._delivered < len(self.said):
                text, self._delivered = self.said[self._delivered], self._delivered + 1
                for each in () if self.lost(CodeMessage.loads(text)) else self.hosts + self.askers:
                    each.hear(text, self.now)


@pytest.fixture
def topic():
    return Topic()


@pytest.mark.parametrize(
    "typed", ["KM4T9XCD", " km4t 9xcd\n", "km-4t–9x—cd.", "“ＫＭ４Ｔ\u200b৯XCD”"]
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "KM4T9XCD"


@pytest.mark.parametrize(
    ("typed", "fault"),
    [("", ("length", "")), ("KM4T9XCDD", ("length", "")), ("km4t9xo1", ("character", "O"))],
)
def test_what_is_no_code_is_refused_with_its_cause(typed, fault):
    with pytest.raises(CodeError) as error:
        read_code(typed)
    assert (error.value.reason, error.value.character) == fault


def test_codes_use_the_whole_alphabet_and_no_look_alike():
    codes = {code_from(key_of(str(number))) for number in range(200)}
    assert {read_code(code) for code in codes} == codes
    assert (len(codes), set("".join(codes))) == (200, set(ALPHABET))
    assert not set(ALPHABET) & set("0OQ1IL2Z5S6G8BUV")


def test_a_wrong_code_counts_for_a_while_and_a_clock_put_back_locks_nobody_out():
    assert recent_misses([1000.0 - TRIES_LAST, 990.0, 5000.0, "junk"], 1000) == [990]


def test_both_see_one_picture_and_only_the_one_let_in_gets_the_link(topic):
    host, ben, cleo = topic.host(), topic.ask("Ben"), topic.ask("Cleo")
    topic.wait(60_000)
    first, second = host.applicants(topic.now)
    assert [first[1:], second[1:]] == [("Ben", ben.picture), ("Cleo", cleo.picture)]
    assert ben.picture != cleo.picture
    assert (ben.link, len(topic.steps("offer"))) == ("", 2)
    host.admit(first.ticket, LINK)
    host.refuse(second.ticket)
    host.admit(second.ticket, LINK)
    topic.wait(500)
    assert (ben.outcome, ben.link, cleo.outcome, cleo.link) == ("admitted", LINK, "refused", "")
    assert not host.applicants(topic.now)
    assert not [text for text in topic.said if LINK in text or '"Ben' in text]


@pytest.mark.parametrize("step", ["ask", "offer", "name", "admit"])
def test_any_step_may_be_lost_once(topic, step):
    topic.lost = lambda message: message.step == step and len(topic.steps(step)) == 1
    host, ben = topic.host(), topic.ask("Ben")
    topic.wait(4000)
    host.admit(host.applicants(topic.now)[0].ticket, LINK)
    topic.wait(10_000)
    assert ben.link == LINK


def test_a_host_who_reloads_sees_the_same_picture_again(topic):
    topic.host()
    ben = topic.ask("Ben")
    topic.hosts.clear()
    host = topic.host()
    topic.wait(10_000)
    assert [each.picture for each in host.applicants(topic.now)] == [ben.picture]


def test_no_wait_is_endless(topic):
    ben = topic.ask("Ben")
    topic.wait(SEARCH_LASTS)
    topic.host()
    cleo = topic.ask("Cleo")
    topic.wait(WAIT_LASTS)
    assert (ben.outcome, cleo.outcome) == ("not_found", "unanswered")


def test_whoever_cancels_or_goes_silent_leaves_the_hosts_screen(topic):
    host, ben, _ = topic.host(), topic.ask("Ben"), topic.ask("Cleo")
    ben.cancel()
    topic.askers.clear()
    topic.wait(500)
    assert [each.name for each in host.applicants(topic.now)] == ["Cleo"]
    assert not host.applicants(topic.now + GONE_AFTER)


def test_a_code_is_used_up_by_tries_but_not_by_guests_who_are_let_in(topic):
    host = topic.host()
    for number in range(2 * MAX_TRIES):
        topic.ask(f"Guest {number}")
        host.admit(host.applicants(topic.now)[0].ticket, LINK)
    for number in range(MAX_TRIES):
        topic.ask(f"Stranger {number}")
    assert not host.used_up
    late = topic.ask("Late")
    assert (host.used_up, late.picture, host.applicants(topic.now)) == (True, None, [])


def test_one_ticket_cannot_spend_the_hosts_events(topic):
    topic.host()
    topic.said += [write(CodeMessage("ask", key_of("again")))] * 100
    topic.wait(500)
    assert len(topic.steps("offer")) == 6


def test_a_second_host_is_noticed_though_it_is_first_and_lets_the_asker_in(topic):
    impostor, ben = topic.host("Mal"), topic.ask("Ben")
    impostor.admit(impostor.applicants(topic.now)[0].ticket, "#join=elsewhere")
    topic.wait(500)
    host = topic.host()
    for text in list(topic.said):
        host.hear(text, topic.now)
    topic.wait(5000)
    assert (ben.outcome, host.applicants(topic.now)) == ("two_tables", [])


def test_nobody_else_can_speak_for_a_ticket(topic):
    topic.lost = lambda message: message.step == "name"
    host, ben = topic.host(), topic.ask("Ben")
    [name], [offer] = topic.steps("name"), topic.steps("offer")
    topic.lost = lambda _: False
    ours = FakeIdentity(key_of("Mal")).shared_key(offer.key)
    topic.said += map(
        write,
        [
            name._replace(key=key_of("Mal")).sealing("Mal", topic.cipher, ours),
            name._replace(step="cancel"),
            name._replace(step="admit"),
            CodeMessage("admit", name.ticket).sealing("#join=elsewhere", topic.cipher, ours),
        ],
    )
    topic.wait(5000)
    assert [each[1:] for each in host.applicants(topic.now)] == [("Ben", ben.picture)]
    assert (ben.outcome, ben.link) == (None, "")


def test_the_picture_binds_both_keys_and_the_askers_is_hidden_until_the_host_is_bound(topic):
    parts = [key_of(name) for name in ("Ben", "Ana", "nonce")]
    others = ([*parts[:place], key_of("Mal"), *parts[place + 1 :]] for place in range(3))
    assert picture_of(*parts) not in [picture_of(*each) for each in others]
    topic.ask("Ben")
    assert topic.steps("ask") == [CodeMessage("ask", ticket_of(parts[0]))]


@pytest.mark.parametrize("junk", ["", "[]", "{", '{"step":"name"}', '{"step":"ask","ticket":1}'])
def test_junk_is_dropped(topic, junk):
    host, ben = topic.host(), topic.ask("Ben")
    for each in (host, ben):
        each.hear(junk, topic.now)
    assert (len(host.applicants(topic.now)), ben.outcome) == (1, None)
