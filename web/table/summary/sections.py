"""The podium with its note, and the awards, as elements."""

from game.table.messages import Scene
from web.browser.dom import Element, el
from web.i18n.words import say
from web.table import card_art
from web.table.display_names import player_name
from web.table.summary import standings
from web.table.summary.awards import Award, awards

_PICTURES = {
    "stack": "R+2 B+2 W+4",
    "comeback": "back back back G1",
    "catches": "back Y1",
    "bluffs": "W+4",
    "surges": "B3 B5 B8",
    "jumps": "R8 R8",
    "wilds": "W W",
    "skips": "Gskip Yskip",
    "draws": "back back back back",
    "reverses": "Brev Rrev",
    "close": "B1",
    "plays": "Y2 G5 R9",
    "no_draws": "G7 B7",
}


def places(scene: Scene) -> list[Element | None]:
    """The podium, and a line that says where the winner's points came from."""
    view, notes = scene.view, []
    if standings.points_flow(view):
        notes.append(say("results.why_points"))
    if view.awaiting == "deal":
        notes.append(say("table.results.target", count=view.rules.target))
    return [standings.podium(scene), el("p.note", " ".join(notes)) if notes else None]


def award_list(scene: Scene) -> Element | None:
    if not (given := awards(scene.view)):
        return None
    title = say("results.round_awards") if scene.view.rules.target else say("results.awards")
    items = (_award(scene, award) for award in given)
    return el("section.awards", el("h4", title), el("ul", *items, role="list"))


def _award(scene: Scene, award: Award) -> Element:
    game, cards = scene.view.rules.preset, _PICTURES[award.kind]
    return el(
        "li",
        el("card-picture", game=game, cards=cards, aria_hidden=True),
        card_art.seat_avatar(scene.players, award.seat),
        el("strong", say(f"results.award.{award.kind}.name")),
        " ",
        el("bdi", player_name(scene.players, award.seat)),
        " ",
        el("p.note", say(f"results.award.{award.kind}.fact", count=award.amount)),
    )
