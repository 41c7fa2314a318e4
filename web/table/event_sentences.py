"""Events as sentences, in each game's own words."""

from collections.abc import Sequence

from game.events import Event
from game.table.messages import Scene
from web.i18n.words import say
from web.table.display_names import card_name, idiom, is_you, player_name, suit_name, you_first

_PLAYS = {
    "debt": "stacked",
    "jump_in": "jumped_in",
    "surge": "shed",
    "deflect": "deflects",
    "more": "added",
}
_AIMED = ("swapped", "bluffed", "honest", "caught", "deflected")
_PENALTIES = ("overpowered", "fizzled", "caught", "bluffed", "honest")


def tell(event: Event, scene: Scene, earlier: Sequence[Event] = ()) -> str:
    """The sentence for an event. A forced draw finds its cause among the `earlier` ones."""
    game = scene.view.rules.preset
    sentence = _of_the_table(event, game) or _of_a_player(event, scene)
    cause = event.kind == "drew" and _why_drawn(event, earlier, game)
    return say("story.why.sentence", cause=cause, draw=sentence) if cause else sentence


def tell_from(start: int, events: Sequence[Event], scene: Scene) -> list[str]:
    """The sentences for `events[start:]`."""
    return [tell(events[index], scene, events[:index]) for index in range(start, len(events))]


def _why_drawn(draw: Event, earlier: Sequence[Event], game: str) -> str | None:
    if draw.cause in _PENALTIES:
        return say(f"story.why.{draw.cause}")
    for event in reversed(earlier):
        if draw.cause == "debt" and event.card and event.card.debt:
            return card_name(game, event.card)
        if draw.cause != "debt" and event.kind != "reshuffled":
            return say("story.why.timed_out") if event.kind == "timed_out" else None
    return None


def _of_the_table(event: Event, game: str) -> str | None:
    suit = suit_name(game, event.suit) if event.suit else ""
    match event:
        case Event(kind="dealt", amount=0):
            return say("story.table.set")
        case Event(kind="turned", card=card) if card:
            return say("story.table.turned", card=card_name(game, card))
        case Event(kind="reversed", amount=direction):
            return say("story.table.clockwise" if direction > 0 else "story.table.anticlockwise")
        case Event(kind="overpowered", card=card) if card and idiom(game) == "elements":
            return say(f"story.beats.{card.suit}")
        case Event(kind="overpowered" | "fizzled", card=card) if card and card.suit:
            return say(f"story.table.{event.kind}", suit=suit_name(game, card.suit), old=suit)
        case Event(kind="stopped"):
            return say(f"story.stopped.{event.cause or 'plain'}")
        case Event(kind="rotated" | "surged" | "reshuffled"):
            return say(f"story.table.{event.kind}", suit=suit)
    return None


def _of_a_player(event: Event, scene: Scene) -> str:
    game, players = scene.view.rules.preset, scene.players
    subject = event.target if event.kind == "debt" else event.seat
    assert subject is not None
    deed, other = _deed(event, game), event.target
    if deed == "won" and len(team := scene.view.team(subject)) > 1:
        deed = "team_won"
        subject, other = you_first(players, team)
    values = {
        "name": player_name(players, subject),
        "other": "" if other is None else player_name(players, other),
        "card": card_name(game, event.card) if event.card else "",
        "suit": suit_name(game, event.suit) if event.suit else "",
        "count": event.amount,
    }
    if is_you(players, subject):
        return say(f"story.you.{deed}", **values)
    if deed in _AIMED and is_you(players, other):
        return say(f"story.to_you.{deed}", **values)
    return say(f"story.they.{deed}", **values)


def _deed(event: Event, game: str) -> str:
    match event:
        case Event(kind="played"):
            return _PLAYS.get(event.cause or "", "played")
        case Event(kind="drew", amount=0):
            return "drew_nothing"
        case Event(kind="drew", cause="no_call"):
            return "no_call"
        case Event(kind="declined", cause="more"):
            return "no_more"
        case Event(kind="went_out", amount=1):
            return "went_out_first"
        case Event(kind="skipped") if idiom(game) == "elements":
            return "hushed"
    return event.kind
