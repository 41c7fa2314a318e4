"""Help's pictures: the table's own cards, laid out as the engine says that an example goes."""

from collections.abc import Iterator
from html import escape

from emptyhand.help.examples import BOTS, DEALS, FITS, LAST_CARDS, SCORING, STORIES
from emptyhand.site.markup import tag
from game.cards import Card, Suit
from game.elements import BEATS
from game.events import Event
from game.players import FACES
from game.view import View
from web.i18n.words import say
from web.table.display_names import card_label, card_name, suit_name

OMENS = {"overpowered": "overpower", "fizzled": "fizzle", "surged": "surge"}
_CAUSES = {"surge": "shed", "jump_in": "jumped", "more": "added", "deflect": "deflects"}
_GESTURES = ("skipped", "swapped", "bluffed", "called", "clapped", "caught", "went_out")


def text(selector: str, key: str, /, **values: object) -> str:
    """An element that holds one sentence."""
    return tag(selector, escape(say(key, **values), quote=False))


def card(game: str, notation: str) -> str:
    face = Card(notation)
    return tag(
        "span.card",
        f"<i></i><b>{escape(card_label(game, face))}</b><i></i>",
        data_game=game,
        data_card=face,
        role="img",
        aria_label=card_name(game, face),
    )


def cards(game: str, notations: str) -> str:
    return tag("span.spread", *(card(game, each) for each in notations.split()))


def suit_tile(game: str, suit: str) -> str:
    name = suit_name(game, suit)
    return tag("span.suit", data_game=game, data_suit=suit, role="img", aria_label=name)


def avatar(face: str) -> str:
    return tag("span.avatar", data_avatar=face)


def omen(kind: str) -> str:
    """The sign that the table puts on a card that would overpower, fizzle or Surge."""
    name = say(f"help.elements.{kind}_title")
    return tag("span.omen", data_omen=kind, role="img", aria_label=name)


def bot_name(bot: str) -> str:
    return say(f"table.bots.{bot}")


def fits(game: str) -> str:
    """A top card, and which cards of a hand fit on it."""
    view = FITS[game].view(0)
    playable = {move.card for move in view.legal}
    verdicts = {held: "fits" if held in playable else "misfit" for held in view.hand}
    return tag(
        "ul.strip",
        _frame("turned", card(game, view.top)),
        *(_frame(verdict, card(game, held)) for held, verdict in verdicts.items()),
    )


def last_cards() -> str:
    """A top card, and which of some lone cards may be played on it."""
    views = [match.view(0) for match in LAST_CARDS]
    game = views[0].rules.preset
    frames = (
        _frame("not_last" if view.cannot_go_out else "last", card(game, view.hand[0]))
        for view in views
    )
    return tag("ul.strip", _frame("turned", card(game, views[0].top)), *frames)


def deal(name: str) -> str:
    """Each seat of a game, with the cards that it is dealt."""
    seats = (
        tag(
            "li",
            text("span", "table.cards", count=size),
            tag("span.shot", avatar(FACES[seat])),
        )
        for seat, size in enumerate(DEALS[name].view().sizes)
    )
    return tag("ul.strip.seats", *seats)


def story(name: str) -> str:
    """An example as a strip, with a frame for each thing that happens."""
    view = STORIES[name].view()
    return tag("ol.strip", *_frames(view))


def ring() -> str:
    """What beats what."""
    order: list[Suit] = ["B"]
    while len(order) < len(BEATS):
        order.append(BEATS[order[-1]])
    return tag(
        "div.beats",
        tag("div.circle", *(suit_tile("clapout", suit) for suit in order), aria_hidden="true"),
        tag("ul", *(text("li", f"help.elements.{suit}") for suit in order)),
    )


def score() -> str:
    """The hands left at the end of a round, and what they are worth."""
    view = SCORING.view()
    winner, *others = view.standings()
    rows = (
        tag(
            "li",
            cards(view.rules.preset, " ".join(standing.cards)),
            tag("span", " + ".join(str(held.points) for held in standing.cards)),
        )
        for standing in others
    )
    bot, points = BOTS[winner.seat], view.scores[winner.seat]
    total = text("strong", "help.scoring.total", name=bot_name(bot), number=points)
    return tag("ul.sums", *rows, tag("li", avatar(bot), total))


def _frames(view: View) -> Iterator[str]:
    game, events = view.rules.preset, view.history
    for event, following in zip(events, (*events[1:], events[-1]), strict=True):
        bot = BOTS[event.seat or 0]
        values = {"name": bot_name(bot), "other": bot_name(BOTS[event.target or 0])}
        if event.card and event.kind in ("turned", "played"):
            sign = omen(OMENS[following.kind]) if following.kind in OMENS else ""
            kind = _CAUSES.get(event.cause or "", event.kind)
            yield _frame(kind, card(game, event.card) + sign, **values)
        elif event.kind == "drew":
            back = tag("span.card", data_game=game, data_card="back")
            count = tag("span.count", f"+{event.amount}", aria_hidden="true")
            yield _frame("drew", back + count, number=event.amount, **values)
        elif event.suit and event.kind == "named":
            yield _frame("named", suit_tile(game, event.suit), **values)
        elif event.kind in ("reversed", "stopped"):
            yield _frame(event.kind, "")
        elif event.kind in _GESTURES:
            yield _frame(event.kind, avatar(bot), number=event.amount, **values)
        elif event.kind == "won":
            yield from _winners(view, event)


def _winners(view: View, won: Event) -> Iterator[str]:
    for index, seat in enumerate(view.team(won.seat or 0)):
        mark = tag("span.team-mark", data_team=view.team(seat)[0]) if view.rules.teams else ""
        yield _frame(
            "won_too" if index else "won", avatar(BOTS[seat]) + mark, name=bot_name(BOTS[seat])
        )


def _frame(kind: str, picture: str, **values: object) -> str:
    caption = text("span", f"help.picture.{kind}", **values)
    return tag("li", caption, tag("span.shot", picture), data_frame=kind)
