"""The fuzzing harnesses still fit the code: each takes its seeds, and some changes to them."""

from random import Random

import pytest

import fuzz
from fuzz.mutator import Mutator
from game.online.protocol import messages
from tests.game.online.fake_network import kind_of
from web.i18n import words


@pytest.fixture(autouse=True)
def _language_is_put_back(monkeypatch):
    monkeypatch.setattr(words, "_language", words._language)


@pytest.mark.parametrize("name", fuzz.HARNESSES)
def test_a_harness_takes_its_seeds_and_changes_to_them(name):
    harness, rng = fuzz.load(name), Random(name)
    seeds = list(harness.seeds())
    mutator = Mutator(seeds, lambda data, _: data[: rng.randrange(len(data) + 1)])
    changed = [mutator.mutate(rng.choice(seeds), 20_000, number) for number in range(100)]
    assert len({*changed} - {*seeds}) > 50
    for data in seeds + changed:
        harness.check(data)


def test_the_seeds_of_peers_hold_every_kind_of_message_but_full():
    first_texts = (moment.texts[0][1] for moment in fuzz.load("peers").MOMENTS)
    assert messages._KINDS.keys() - set(map(kind_of, first_texts)) == {"Full"}
