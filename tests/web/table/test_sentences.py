"""What the table says, in each game's own words."""

import pytest
from hypothesis import given, settings

from game import Match, Move, Player
from game.table.messages import Scene
from tests.game.random_games import every_choice, matches, play
from tests.positions import position
from web.table import prompts
from web.table.display_names import player_name
from web.table.event_sentences import tell


@settings(max_examples=30, deadline=None)
@given(matches())
def test_every_event_prompt_and_refusal_has_its_sentence(game):
    match, rng = game
    for _ in play(match, rng, 80):
        view = match.view(0)
        scene = Scene(view, match.record.players)
        move = rng.choice(every_choice(len(view.sizes)))._replace(seat=0)
        assert prompts.prompt(scene)
        assert prompts.spoken(scene) or not view.legal
        assert move in view.legal or prompts.objection(view, move)
    assert all(tell(event, scene).endswith((".", "!")) for event in view.history)


@pytest.mark.parametrize(
    ("preset", "story"),
    [
        (
            "clapout",
            "You play Tide Hush.|Tide douses Ember: a Douse!|Overpowered: Nana draws 1 card.",
        ),
        ("last-card", "You play Blue Skip.|Blue overpowers Red!|Overpowered: Easy draws 1 card."),
    ],
)
def test_each_game_has_its_own_words(preset, story):
    match = Match(position(preset, "Bskip G1 G2 / B1", "Rskip", "0 play Bskip", elements=True))
    scene = Scene(match.view(0), match.record.players)
    assert [tell(event, scene) for event in scene.view.history[2:5]] == story.split("|")


@pytest.mark.parametrize(
    ("top", "advice"),
    [("R5", "Red, any 5, or a wild"), ("Rrev", "Red, the same symbol, or a wild")],
)
def test_a_card_that_does_not_fit_is_told_what_would(top, advice):
    view = Match(position("last-card", "G1 G2 / B1", top)).view(0)
    why = prompts.objection(view, Move.parse("0 play G1"))
    assert why == f"Green 1 does not fit. Play {advice}."


def test_players_without_names_are_told_apart():
    def names(*players):
        return [player_name(players, seat) for seat in range(len(players))]

    assert names(Player(), Player(bot="easy"), Player(bot="easy")) == ["You", "Sprout", "Bruno"]
    assert names(Player("Ana"), Player()) == ["Ana", "Player 2"]
    assert names(Player(bot="nana"), Player("nana"), Player("Nana")) == ["Nana 3", "nana", "Nana 2"]
    assert names(Player("Player 2"), Player("\u3164")) == ["Player 2", "Player 2 2"]
