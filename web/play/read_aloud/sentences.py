"""What is read aloud to a child who cannot read. The whole room hears it, so all is public."""

from collections.abc import Container

from game.table.messages import Scene
from web.i18n.words import say
from web.table.display_names import card_name, is_you, player_name, suit_name


def to_read(scene: Scene, seats: Container[int]) -> str | None:
    """What to tell whichever of `seats` is to play, if any is."""
    view, seat, game = scene.view, scene.view.turn, scene.view.rules.preset
    if seat is None or seat not in seats or scene.players[seat].bot:
        return None
    name = player_name(scene.players, seat)
    if view.seat is None:
        return say("passing.title", name=name)
    if view.seat != seat or view.awaiting not in ("turn", "debt"):
        return None
    alone = is_you(scene.players, seat)
    sentences = [
        say("seat_help.aloud.turn") if alone else say("seat_help.aloud.named_turn", name=name),
        say("seat_help.aloud.top", card=card_name(game, view.top)),
    ]
    if view.debt:
        sentences.append(say("story.you.debt", count=view.debt))
    elif view.suit and not view.top.suit:
        sentences.append(say("seat_help.aloud.suit", suit=suit_name(game, view.suit)))
    return " ".join(sentences)
