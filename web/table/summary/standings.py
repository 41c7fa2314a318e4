"""The podium and the places below it, with the points that flow from them to the winner."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.cards import points
from game.table.messages import Scene
from game.view import Standing, View
from web.browser.dom import Element, el
from web.i18n.words import listing, say
from web.table import card_art
from web.table.display_names import bot_level, card_name, player_name
from web.table.moods import Mood

_ON_THE_PODIUM = 3
_MOST_PICTURES = 5


def podium(scene: Scene) -> Element:
    """A list with an item for each player, or each team."""
    teams = _teams(scene.view)
    places = (_place(scene, team, rank) for rank, team in enumerate(teams))
    pairs = any(len(team) > 1 for team in teams)
    return el("ol.standings", *places, role="list", data_count=len(teams), data_pairs=pairs)


def points_flow(view: View) -> bool:
    """Whether the cards on show are what the winner scored. Under `play_on`, they were others."""
    _, *losers = _teams(view)
    return 0 < _gained(view) == sum(each.points for team in losers for each in team)


def _teams(view: View) -> list[list[Standing]]:
    return [[*team] for _, team in groupby(view.standings(), lambda each: view.team(each.seat))]


def _gained(view: View) -> int:
    return next(event.amount for event in reversed(view.history) if event.kind == "won")


def _place(scene: Scene, team: Sequence[Standing], rank: int) -> Element:
    view, seats = scene.view, [each.seat for each in team]
    place, won = team[0].place, view.winner in seats
    mood: Mood | None = "winning" if won else None
    faces = (card_art.seat_avatar(scene.players, seat, mood) for seat in seats)
    badge = card_art.team_mark(view.rules, seats[0], len(scene.players))
    names = [el("bdi", player_name(scene.players, seat)) for seat in seats]
    if len(seats) == 1 and (level := bot_level(scene.players, seats[0])):
        names.append(el("small.level", level))
    total = el("b", say("table.results.total", count=view.scores[seats[0]]))
    score = el("div.points", _points(scene, team), " ", total if view.rules.target else None)
    return el(
        "li.on-podium" if rank < _ON_THE_PODIUM else "li.below",
        el("div.faces", *(_confetti() if won else ()), *faces, badge),
        el("div.names", *(part for name in names for part in (name, " "))),
        el("div.stand", el("span.place", str(place)), " ", *_left_over(view, team), " ", score),
        data_place=place,
        data_won=won,
    )


def _confetti() -> Iterator[Element]:
    for angle in range(10, 360, 29):
        piece = el("i")
        piece.style.cssText = f"--angle:{angle}deg"
        yield piece


def _left_over(view: View, team: Sequence[Standing]) -> list[Element]:
    game, cards = view.rules.preset, [card for each in team for card in each.cards]
    if team[0].seat == view.winner and not team[0].cards:
        return [el("p.cards-left", say("results.out_first"))]
    if not cards:
        return [el("p.cards-left", say("results.cards_left", count=0))]
    names = listing(card_name(game, card) for card in cards)
    room = _MOST_PICTURES - (len(cards) > _MOST_PICTURES)  # The dots take a card's place.
    dearest = sorted(cards, key=lambda card: -points([card]))[:room]
    pictures = (card_art.card(game, card) for card in dearest)
    more = "…" if len(cards) > len(dearest) else None
    return [
        el("p.cards-left", say("results.cards_left", count=len(cards))),
        el("div.left-over", *pictures, more, role="img", aria_label=names),
    ]


def _points(scene: Scene, team: Sequence[Standing]) -> Element | None:
    view, worth = scene.view, sum(each.points for each in team)
    assert view.winner is not None
    if team[0].seat == view.winner:
        gained = _gained(view)
        return el("span.taken", say("results.taken", count=gained)) if gained else None
    if not (worth and points_flow(view)):
        return None
    # An arrow to the winner's face, so that nobody takes these points for the seat's own.
    face = card_art.seat_avatar(scene.players, view.winner)
    label = say("results.given", count=worth)
    return el("span.given", el("span.coin", str(worth)), face, role="img", aria_label=label)
