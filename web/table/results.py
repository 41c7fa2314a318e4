"""`Results`: the winner, the others ranked with their cards and points, and any totals."""

from game.table.messages import Scene
from game.view import Standing
from web.browser.dialog import Dialog
from web.browser.dom import Child, Element, el
from web.browser.scope import Scope
from web.i18n.words import listing, say
from web.table import card_art
from web.table.animation_layer import particles
from web.table.display_names import card_name, is_you, player_name
from web.table.event_sentences import tell
from web.table.headline import headline


class Results(Dialog):
    def __init__(self, parent: Scope) -> None:
        super().__init__(parent, say("table.results.title"), "modal.results", escapable=False)

    def open(self, scene: Scene, *actions: Element) -> None:
        view, winner = scene.view, scene.view.winner
        assert winner is not None
        face = el("div.winner-portrait", *particles(), card_art.seat_avatar(scene.players, winner))
        # Reading starts at the winner, and a key still held from the last card presses nothing.
        title = el("h3", *_title(scene, winner), tabindex=-1, autofocus=True)
        rows = el("ol.standings", *(_row(scene, standing) for standing in view.standings()))
        goal = say("table.results.target", count=view.rules.target)
        self.show(
            el("div.winner", face, title),
            *(el("p", tell(event, scene)) for event in view.history if event.kind == "stopped"),
            rows,
            el("p.note", goal) if view.awaiting == "deal" else None,
            el("footer", *actions),
        )


def _title(scene: Scene, winner: int) -> list[Child]:
    you, name = is_you(scene.players, winner), player_name(scene.players, winner)
    if scene.view.awaiting == "over":
        return headline("table.results.you_win" if you else "table.results.wins", name)
    key = "table.results.you_take" if you else "table.results.takes"
    return headline(key, name, number=scene.view.round_number)


def _row(scene: Scene, standing: Standing) -> Element:
    view, seat, game = scene.view, standing.seat, scene.view.rules.preset
    won = seat == view.winner
    gained = next(event.amount for event in reversed(view.history) if event.kind == "won")
    points = say("table.points", count=gained if won else standing.points)
    total = el("b", say("table.results.total", count=view.scores[seat]))
    names = listing([card_name(game, card) for card in standing.cards])
    pictures = (card_art.card(game, card) for card in standing.cards)
    held = el("div.left-over", *pictures, role="img", aria_label=names) if names else None
    return el(
        "li",
        f"{standing.place} ",
        card_art.seat_avatar(scene.players, seat),
        el("div.holder", el("bdi", player_name(scene.players, seat)), " ", held),
        " ",
        el(
            "div.points",
            f"+{points}" if won else points,
            " ",
            total if view.rules.target else None,
        ),
        data_won=won,
    )
