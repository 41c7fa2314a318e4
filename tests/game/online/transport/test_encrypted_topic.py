"""Texts between all who know a secret."""

from game.online.transport.encrypted_topic import EncryptedTopic
from tests.game.online.transport.fake_internet import FakeInternet


def test_a_text_is_heard_once_by_each_other_who_knows_the_secret():
    network, heard = FakeInternet(relays=3), []

    def topic(tab, secret):
        def hear(text, _url, _now):
            heard.append((tab.name, text))

        return EncryptedTopic(tab.sockets.pool, network.cipher, secret, hear)

    ana, ben, cleo = network.lobby(3)
    anas, bens, _ = topic(ana, "code"), topic(ben, "code"), topic(cleo, "another")
    network.wait(5000)
    ana.tell(lambda _: anas.post("hello"))
    network.wait(100)
    assert heard == [("Ben", "hello")]

    bens.close()
    ana.tell(lambda _: anas.post("again"))
    network.wait(100)
    assert heard == [("Ben", "hello")]
