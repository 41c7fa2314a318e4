"""`Results`: the winner, the others ranked with their cards and points, and any totals."""

from game.table.messages import Scene
from game.view import Standing
from web.browser.dialog import Dialog
from web.browser.dom import Child, Element, el
from web.browser.scope import Scope
from web.i18n.words import listing, say
from web.table import card_art
from web.table.animation_layer import particles
from web.table.display_names import card_name, is_you, player_name, you_first
from web.table.event_sentences import tell
from web.table.headline import headline


class Results(Dialog):
    def __init__(self, parent: Scope) -> None:
        super().__init__(parent, say("table.results.title"), "modal.results", escapable=False)

    def open(self, scene: Scene, *actions: Element) -> None:
        view, winner = scene.view, scene.view.winner
        assert winner is not None
        winners = you_first(scene.players, view.team(winner))
        faces = (card_art.seat_avatar(scene.players, seat) for seat in winners)
        face = el("div.winner-portrait", *particles(), *faces)
        # Reading starts at the winner, and a key still held from the last card presses nothing.
        title = el("h3", *_title(scene, winners), tabindex=-1, autofocus=True)
        rows = el("ol.standings", *(_row(scene, standing) for standing in view.standings()))
        goal = say("table.results.target", count=view.rules.target)
        self.show(
            el("div.winner", face, title, data_pair=len(winners) > 1),
            *(el("p", tell(event, scene)) for event in view.history if event.kind == "stopped"),
            rows,
            el("p.note", goal) if view.awaiting == "deal" else None,
            el("footer", *actions),
        )


def _title(scene: Scene, winners: list[int]) -> list[Child]:
    you, over = is_you(scene.players, winners[0]), scene.view.awaiting == "over"
    names = (player_name(scene.players, seat) for seat in winners)
    key = title_key(you=you, pair=len(winners) > 1, over=over)
    return headline(key, *names, number=scene.view.round_number)


def title_key(*, you: bool, pair: bool, over: bool) -> str:
    """The sentence that says who has won the game, or else the round."""
    if pair:
        return f"table.results.{'you_both' if you else 'both'}_{'win' if over else 'take'}"
    if over:
        return "table.results.you_win" if you else "table.results.wins"
    return "table.results.you_take" if you else "table.results.takes"


def _row(scene: Scene, standing: Standing) -> Element:
    view, seat, game = scene.view, standing.seat, scene.view.rules.preset
    won = view.winner in view.team(seat)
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
        card_art.team_mark(view.rules, seat, len(scene.players)),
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
