"""The host's dialogs about seats: which bot to add, a head start, and changing places."""

from collections.abc import Callable, Mapping

from game.online.commands import AddBot, SetHeadStart, SetRules, SwapSeats
from game.online.protocol.lobby import Lobby, Member
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import DomEvent, Element, el, find, find_all, update
from web.browser.scope import Scope
from web.i18n.words import say
from web.online.session import Session
from web.table.card_art import seat_avatar


def add_bot(scope: Scope, session: Session) -> None:
    """Offer the bots by portrait. One more than the game has seats for makes a big table."""

    def add(bot: str) -> None:
        if (lobby := session.status.lobby) and not lobby.has_room:
            session.do(SetRules(lobby.rules._replace(big_table=True)))
            screen.toast(say("setup.big_table"))
        session.do(AddBot(bot))

    dialog = Dialog(scope, say("online.lobby.add_bot"), "modal.seat-dialog")
    bots = _buttons(dialog, "sitters", add)
    find("[value=person]", bots).remove()
    dialog.show(bots, _close_button(dialog))


def edit_seat(scope: Scope, session: Session, member: Member, names: Mapping[str, str]) -> None:
    """Offer a member a head start, or another's place."""
    dialog, lobby = Dialog(scope, "", "modal.seat-dialog"), session.status.lobby
    assert lobby is not None
    find("h2", dialog.element).append(el("bdi", names[member.key]))

    def deal(cards: str) -> None:
        session.do(SetHeadStart(member.key, int(cards) if cards else None))

    head_starts = _buttons(dialog, "head-start", deal)
    for button in find_all("button", head_starts):
        chosen = button.value == str(member.cards or "")
        update(button, aria_pressed=chosen, autofocus=chosen)
    places = _places(dialog, lobby, member, names, session.do) if len(lobby.members) > 2 else None
    dialog.show(head_starts, places, _close_button(dialog))


def _places(
    dialog: Dialog,
    lobby: Lobby,
    member: Member,
    names: Mapping[str, str],
    do: Callable[[SwapSeats], object],
) -> Element:
    def place(seat: int, other: Member) -> Element:
        name = el("bdi", names[other.key])
        button = dialog.choice(name, lambda: do(SwapSeats(member.key, other.key)), "tile")
        button.prepend(seat_avatar([each.player for each in lobby.members], seat))
        return button

    others = (
        place(seat, each) for seat, each in enumerate(lobby.members) if each.key != member.key
    )
    return el("fieldset.sitters", el("legend", say("setup.swap_seats")), *others)


def _buttons(dialog: Dialog, template: str, choose: Callable[[str], None]) -> Element:
    """One of set-up's groups of buttons. Each closes the dialog, and gives `choose` its value."""

    def press(event: DomEvent) -> None:
        if button := event.target.closest("button"):
            dialog.close()
            choose(button.value)

    group = find(f"template#{template}").content.firstElementChild.cloneNode(True)
    dialog.on(group, "click", press)
    return group


def _close_button(dialog: Dialog) -> Element:
    return el("div.actions", dialog.button(say("trouble.close"), dialog.close, "button.quiet"))
