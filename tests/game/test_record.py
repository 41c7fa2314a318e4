"""Reading and writing records."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from game import FormatError, Match, Player, Record
from game.record import MAX_BYTES, MAX_MOVES
from game.replay import state, steps
from game.rules import PRESETS
from tests.positions import position

GOLDEN = Path(__file__).with_name("records-1.json")
PLAIN = {"format": 1, "preset": "clapout", "seats": 2, "seed": "9f2c", "moves": ["1 draw"]}
POSITION = {"hands": [["R1"], ["B2"]], "discard": ["G4"], "draw": [], "turn": 0}


def changed(**changes):
    return json.dumps({key: value for key, value in (PLAIN | changes).items() if value is not ...})


def test_a_record_of_format_1_gives_the_states_that_it_always_gave():
    states = [state(match) for match in steps(Record.loads(GOLDEN.read_bytes()))]
    assert {each.pop("out") for each in states} == {()}
    assert (states[-1]["awaiting"], states[-1]["scores"]) == ("over", (216, 0, 0, 454))
    assert sha256(json.dumps(states).encode()).hexdigest()[:16] == "72c786df699a231e"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_usual_encoding_reads_the_same(encoding):
    text = json.dumps(PLAIN | {"players": [{"name": "Zoë"}, {}]}, indent=1, ensure_ascii=False)
    assert Record.loads(text.replace("\n", "\r\n").encode(encoding)) == Record.loads(text)


def test_letter_case_and_stray_spaces_change_nothing():
    tidy = changed(
        preset="color-clash", rules={"hand_size": 5, "stacking": "same"}, moves=["1 leave"]
    )
    untidy = """{" Format": 1, "PRESET": "Color Clash ", "Seats": 2, "seed": " 9F2C ",
        "Rules": {"Hand size": 5, "stacking": " SAME"}, "moves": [" 1  Leave "]}"""
    assert state(Match(Record.loads(untidy))) == state(Match(Record.loads(tidy)))


def test_a_whole_number_may_be_written_with_a_point():
    pointed = Record.loads(changed(format=1.0, seats=2.0, rules={"hand_size": 5.0, "target": 5e2}))
    assert pointed.dumps() == Record.loads(changed(rules={"hand_size": 5, "target": 500})).dumps()


@pytest.mark.parametrize("key", ["comment", "date", "played_on", "seeds"])
def test_keys_of_other_programs_are_skipped(key):
    assert Record.loads(changed(**{key: "a good game"})) == Record.loads(changed())


def test_without_players_the_first_seat_is_a_person():
    assert Record.loads(changed()).players == (Player(), Player(bot="nana"))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_full_table_of_the_usual_bots_survives_being_written(preset):
    record = Record.loads(changed(preset=preset, seats=PRESETS[preset].max_seats))
    assert Record.loads(record.dumps()) == record


@pytest.mark.parametrize("preset", PRESETS)
def test_a_big_table_of_the_usual_bots_has_ten_seats(preset):
    record = Record.loads(changed(preset=preset, seats=10, rules={"big_table": True}, moves=[]))
    assert len(Match(record).hands) == 10


@pytest.mark.parametrize("number", [1, 2])
def test_cards_are_read_under_either_number_and_only_they_need_format_2(number):
    ahead = Record.loads(changed(format=number, players=[{"cards": 3}, {}]))
    level = Record.loads(changed(format=number, rules={"deflect": True}))
    assert [record.to_data()["format"] for record in (ahead, level)] == [2, 1]
    assert Record.loads(ahead.dumps()).players[0].cards == 3


def test_a_name_loses_what_could_disguise_it():
    players = [{"name": " A\u202ena\x00\n Zoe\u0308 "}, {"name": "র\u200d্যাব"}]
    names = [player.name for player in Record.loads(changed(players=players)).players]
    assert names == ["Ana Zoë", "র\u200d্যাব"]


def test_a_position_survives_being_written():
    record = position("clapout", "R1 W / B2", "G4 W", "0 play R1", suit="R", direction=-1)
    assert Record.loads(record.dumps()) == record


def test_a_deal_survives_being_written():
    record = Record.loads(changed(deal={"dealer": 1, "deck": ["R1", "B2"]}))
    assert Record.loads(json.dumps(record.to_data())).start == (1, ("R1", "B2"))


def test_a_position_may_give_its_suit_scores_and_dealer():
    given = {"suit": "B", "scores": [0, 30], "dealer": 0}
    usual, other = (Record.loads(changed(position=POSITION | keys)).start for keys in ({}, given))
    assert (usual.suit, usual.scores, usual.dealer) == ("G", (0, 0), 1)
    assert (other.suit, other.scores, other.dealer) == ("B", (0, 30), 0)


def test_a_record_needs_no_moves():
    assert Record.loads(changed(moves=...)).moves == ()


def test_a_seed_may_be_as_long_as_the_limit():
    assert Record.loads(changed(seed="0" * 256)).seed == "0" * 256


def test_an_export_without_secrets_tells_no_card():
    written = json.loads(position("clapout", "R1 W / B2", "R4", "0 play R1").dumps(secrets=False))
    assert written.keys() == {"format", "preset", "rules", "seats", "players", "moves"}


FAULTS = [
    (b" \n", "It is empty."),
    (b'{"seed": "\xe9"}', "not text in UTF-8 or UTF-16 (byte 11)"),
    ('{\n "format": 1,}', "remove the comma after a last entry, at line 2"),
    ('{"moves": [\n"1 draw",\n]}', "after a last entry, at line 2"),
    ("{\n  // Ours\n}", "remove the comment at line 2, column 3"),
    ('{"moves": ["1 draw",\n', "cut off at line 2, column 1"),
    ("{“format”: 1}", 'at line 1, column 2, where it says "“format”: 1}"'),
    ('{"format":\xa01}', 'at line 1, column 11, where it says "\\u00a01}"'),
    ('{"a": [1,], "b": 2 "c"}', "remove the comma after a last entry, at line 1"),
    ('{"a": "x,]" 2}', 'where it says "2}"'),
    ("[]", "record must be a JSON object, not []"),
    (" " * (MAX_BYTES + 1), "larger than the limit of 4000000 bytes"),
    ("[" * 100_000, "deeper than the limit of 16"),
    ('"' + '\\"' * 500_000, "cut off at line 1"),
    ("9" * 5000, "too many digits"),
    ('{"seats": 2, "seats": 3}', '"seats" is given twice'),
    (changed(Seed="1"), '"seed" is given twice'),
    (changed(format=3, preset="new"), "format 3, from a newer Empty Hand"),
    (changed(format=True), "format must be one of 1, 2, not true"),
    (changed(format=...), "format is missing"),
    (changed(seed=...), "It has no seed"),
    (changed(seed=7), "seed must be text, not 7"),
    (changed(seed="0" * 257), "seed is longer than the limit of 256"),
    (changed(preset="snap"), 'one of "color-clash", "last-card", "clapout", not "snap"'),
    (changed(preset=1), "preset must be one of"),
    (changed(seats="x" * 1000), "xxx…."),
    (changed(rules=["jump_in"]), 'rules must be a JSON object, not ["jump_in"]'),
    (changed(preset="color-clash", seats=5), "seats must be a whole number from 2 to 4, not 5"),
    (
        changed(rules={"stakcing": "same"}),
        '"stakcing" in rules is not known. Did you mean "stacking"?',
    ),
    (changed(rules={"Seconds": 10}), 'Did you mean "turn_seconds"?'),
    (changed(rules={"colour": 1}), '"colour" in rules is not known. The choices are "hand_size", '),
    (changed(players=[{}, {"bto": "sly"}]), 'in players[1] is not known. Did you mean "bot"?'),
    (changed(Stacking="same"), '"Stacking" is an option, so it belongs inside rules'),
    (
        changed(**dict.fromkeys(map(str, range(100)))),
        "record has more than the limit of 100 entries",
    ),
    (changed(seats=2.5), "seats must be a whole number from 2 to 6, not 2.5"),
    (changed(format=3.0), "from a newer Empty Hand"),
    (changed(moves=..., move=[]), '"move" in record is not known. Did you mean "moves"?'),
    (changed(rules={"hand_size": 6}), "rules.hand_size must be one of 5, 7, 10, not 6"),
    (changed(rules={"jump_in": 1}), "rules.jump_in must be true or false, not 1"),
    (changed(rules={"target": -1}), "rules.target must be a whole number from 0"),
    (changed(moves="1 draw"), 'moves must be a list, not "1 draw"'),
    (changed(moves=["1 draw", "1 play R77"]), 'moves[1] is not a move: "1 play R77"'),
    (changed(moves=["deal"] * (MAX_MOVES + 1)), "moves has more than the limit of 100000"),
    (changed(players=[{}]), "players must have one entry for each of the 2 seats"),
    (changed(players=[{}, {"bot": "hal"}]), "players[1].bot must be one of"),
    (changed(players=[{"name": "a" * 41}, {}]), "players[0].name is longer than the limit of 40"),
    (changed(players=[{"cards": 2}, {}]), "players[0].cards must be a whole number from 3 to 10"),
    (changed(seats=11, rules={"big_table": True}), "seats must be a whole number from 2 to 10"),
    (changed(seats=5, rules={"teams": True}), "Teams need 4, 6, 8 or 10 players, not 5."),
    (changed(seats=8, rules={"big_table": True, "hand_size": 10}), "deals 80 cards, and 70 is"),
    (changed(deal={"dealer": 0}, position=POSITION), "both a deal and a position"),
    (changed(deal={"dealer": 2}), "deal.dealer must be a whole number from 0 to 1"),
    (
        changed(deal={"dealer": 0, "deck": ["R0", "R0"]}),
        "deal.deck holds R0 more often than the deck",
    ),
    (changed(position=POSITION | {"draw": ["R1", "R1"]}), "position holds R1 more often"),
    (changed(position=POSITION | {"draw": ["Q"]}), 'position.draw[0] is not a card: "Q"'),
    (changed(position=POSITION | {"discard": []}), "position.discard must hold at least one"),
    (changed(position=POSITION | {"direction": 0}), "position.direction must be one of 1, -1"),
    (changed(position=POSITION | {"turn": 2}), "position.turn must be a whole number from 0 to 1"),
    (changed(position=POSITION | {"dealer": 2}), "position.dealer must be a whole number from 0"),
    (changed(position=POSITION | {"suit": "X"}), "position.suit must be one of"),
    (changed(position=POSITION | {"scores": [0]}), "position.scores must have one entry for each"),
    (changed(position=POSITION | {"scores": [0, -1]}), "position.scores[1] must be a whole number"),
    (changed(position=POSITION | {"hands": "R1"}), "position.hands must be a list"),
    (changed(position={}), "position.hands is missing"),
    (changed(position={"hands": POSITION["hands"]}), "position.discard is missing"),
    (changed(position={"hands": POSITION["hands"], "discard": ["G4"]}), "position.draw is missing"),
    (changed(position=[]), "position must be a JSON object"),
    (changed(deal=[]), "deal must be a JSON object"),
    (changed(deal={}), "deal.dealer is missing"),
    (changed(deal={"dealer": 0, "deck": "R1"}), "deal.deck must be a list"),
]


@pytest.mark.parametrize(("data", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_names_its_cause_and_place(data, message):
    with pytest.raises(FormatError) as fault:
        Record.loads(data)
    assert message in str(fault.value)
