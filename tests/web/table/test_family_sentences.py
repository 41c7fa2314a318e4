"""What the table says under the family rules."""

import pytest

from game.moves import Move
from game.table.messages import Scene
from tests.positions import played
from web.play.tip_choice import to_act_on, to_follow
from web.table import prompts
from web.table.event_sentences import tell_from


def scene(hands, *moves, preset="last-card", **options):
    match = played(preset, hands, *moves, **options)
    return Scene(match.view(0), match.record.players)


def story(scene):
    return " ".join(tell_from(2, scene.view.history, scene))


def test_equal_numbers_are_asked_for_and_told():
    hands = "R4 B4 G4 Y1 Y2 / B1"
    assert prompts.prompt(scene(hands, "0 play R4", multi_play=True)) == "Add another 4, or pass"
    assert story(scene(hands, "0 play R4", "0 play B4", "0 pass", multi_play=True)) == (
        "You play Red 4. You add Blue 4. You add no more."
    )


def test_a_lone_action_card_says_why_it_cannot_go_out():
    lone = scene("Rskip / B1", number_finish=True)
    assert prompts.prompt(lone) == "You must end on a number: draw"
    why = prompts.objection(lone.view, Move.parse("0 play Rskip"))
    assert why == "Your last card must be a number, so you have to draw."


@pytest.mark.parametrize(
    ("held", "prompt", "tips"),
    [
        ("Rskip", "Bounce them, or draw 2", ["deflect"]),
        ("B+2", "Play a + card, or draw 2", ["stack"]),
        ("Bskip", "Draw 2", []),
    ],
)
def test_a_debt_offers_only_the_answer_that_the_hand_has(held, prompt, tips):
    owing = scene(f"{held} G1 G2 / R+2 B1 B2", "1 play R+2", turn=1, deflect=True, stacking="same")
    assert (prompts.prompt(owing), to_act_on(owing.view)) == (prompt, tips)


def test_a_deflection_names_its_victim_and_gives_no_tip_on_skips():
    back = scene("R+2 G1 G2 / Rskip B1 B2", "0 play R+2", "1 play Rskip", deflect=True)
    assert story(back).endswith("Easy bounces the cards with Red Skip. Easy sends the +2 to you.")
    assert to_follow(back.view, back.view.history[-2:]) == []


def test_someone_who_is_out_hears_their_place():
    out = scene("R1 / R2 / B1 B2 / G1 G2", "3 draw", "0 play R1", turn=3, play_on=True)
    assert prompts.spoken(out) == "You finished first!"
    second = scene("R1 / B1 B2 / G1 G2 / R2", "3 play R2", "0 play R1", turn=3, play_on=True)
    assert prompts.spoken(second) == "You finished in place 2!"
    assert story(second).endswith("finishes first! You play Red 1. You finish in place 2.")


def test_a_pair_wins_together_with_the_reader_named_first():
    won = scene("B9 / B1 / R2 / B3", "2 play R2", turn=2, teams=True)
    partner = prompts.player_name(won.players, 2)
    assert story(won).endswith(f"You and {partner} win the round, with 4 points.")


def test_nobody_is_asked_to_catch_their_partner():
    hands, moves = "B1 B2 / B3 B4 / R1 R2 / R3 G1 G2", ("2 play R1", "3 play R3")
    assert prompts.catchable(scene(hands, *moves, preset="clapout", turn=2).view) == [2]
    assert prompts.catchable(scene(hands, *moves, preset="clapout", turn=2, teams=True).view) == []
