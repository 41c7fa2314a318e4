"""The table of a simulated game: any rules, and any mix of people and devices."""

from game import Rules
from game.online.commands import (
    AddBot,
    AddPerson,
    SetHeadStart,
    SetHelps,
    SetWatching,
    ShuffleSeats,
)
from game.rules import CHOICES, MAX_SEATS, PRESETS
from tests.game.online.fake_network import NAMES


def some_lobby(network, counts):
    """Return the tabs of a lobby that can be dealt to, the host's first."""
    rng = network.rng
    rules = _some_rules(rng)
    phones = min(rng.choice((2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6)), rules.max_seats)
    phones += rng.randint(0, 4) * rules.big_table
    tabs = network.lobby(phones, rules)
    host = tabs[0]
    if rng.random() < 0.2:
        host.do(SetWatching(host.key, watching=True))
    if rng.random() < 0.3:
        for _ in range(rng.randint(1, 5)):
            _add_person(network, rng.choice(tabs), host)
    if rng.random() < 0.2:
        for name in NAMES[phones : phones + rng.randint(1, 2)]:
            tabs.append(network.guest(name, watching=True))
            network.until(lambda: tabs[-1].status.phase == "lobby")
    for tab in tabs:
        tab.delay = rng.choice((2, 10, 30, 75))
    _set_up(host, rng)
    lobby = host.status.lobby
    counts["shared_a_device"] = any(member.is_added for member in lobby.members)
    counts["host_had_no_seat"] = all(member.device != host.key for member in lobby.members)
    counts["had_watchers"] = any(watcher.key != host.key for watcher in lobby.watchers)
    return tabs


def add_missing_bots(host):
    for _ in range(MAX_SEATS):
        if not host.status.lobby.can_deal:
            host.do(AddBot("sensible"))


def _add_person(network, tab, host):
    before = len(host.status.lobby.everyone)
    tab.do(AddPerson("Kid"))
    network.until(lambda: len(host.status.lobby.everyone) > before)


def _set_up(host, rng):
    if not host.status.lobby.rules.teams and rng.random() < 0.2:
        host.do(AddBot("sensible"))
    add_missing_bots(host)
    lobby = host.status.lobby
    people = [member.key for member in lobby.members if not member.bot]
    # Mishaps fall in a game's first minute, so a long game costs much and shows little more.
    if lobby.rules.target or lobby.rules.play_on or len(lobby.members) > 3 or rng.random() < 0.5:
        for member in lobby.members:
            host.do(SetHeadStart(member.key, 3))
    if rng.random() < 0.2:
        host.do(SetHeadStart(rng.choice(people), rng.choice((3, 4, 7))))
    if rng.random() < 0.2:
        host.do(SetHelps(rng.choice(people), ("no_clock", "auto_call")))
    if rng.random() < 0.3:
        host.do(ShuffleSeats())


def _some_rules(rng):
    switches = ("challenge", "jump_in", "seven_zero", "must_play")
    switches += ("teams", "deflect", "multi_play", "number_finish")
    return Rules.of(
        rng.choice(list(PRESETS)),
        hand_size=5,
        big_table=rng.random() < 0.04,
        draw_to_match=rng.random() < 0.08,
        play_on=rng.random() < 0.08,
        round_minutes=rng.choice((0,) * 11 + (3,)),
        stacking=rng.choice(CHOICES["stacking"]),
        turn_seconds=rng.choice((0, 10)),
        target=rng.choice((0,) * 15 + (30,)),
        **{switch: rng.random() < 0.2 for switch in switches},
    )
