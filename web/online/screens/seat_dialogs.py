"""The dialogs about seats: which bot to add, and one seat's face, partner, head start and help."""

from collections.abc import Callable, Mapping

from game.online.commands import (
    AddBot,
    Command,
    SetFace,
    SetHeadStart,
    SetHelps,
    SetRules,
    SetWatching,
    SwapSeats,
)
from game.online.protocol.lobby import Lobby, Member
from game.online.status import TableStatus
from game.rules import TEAM_SEATS
from game.seating import team_of
from web.browser.dialog import Dialog
from web.browser.dom import DomEvent, Element, el, find, find_all, update
from web.browser.scope import Action, Scope
from web.i18n.words import say
from web.online import preferences
from web.online.session import Session
from web.setup import seat_help
from web.setup.face_picker import face_picker
from web.table.card_art import seat_avatar


def add_bot(scope: Scope, session: Session) -> None:
    """Offer the bots by portrait. One more than the game has seats for makes a big table."""

    def add(bot: str) -> None:
        if (lobby := session.status.lobby) and not lobby.has_room:
            session.do(SetRules(lobby.rules._replace(big_table=True)))
        session.do(AddBot(bot))

    dialog = Dialog(scope, say("online.lobby.add_bot"), "modal.seat-dialog")
    bots = _buttons(dialog, "sitters", add)
    find("[value=person]", bots).remove()
    dialog.show(bots, _close_button(dialog))


def choose_face(scope: Scope, session: Session, person: Member) -> None:
    """Offer one of this device's people the faces that nobody else has."""
    dialog, lobby = (
        Dialog(scope, say("lobby.choose_face"), "modal.seat-dialog"),
        session.status.lobby,
    )
    assert lobby is not None

    def choose(face: str) -> None:
        dialog.close()
        preferences.keep_face(person, face)
        session.do(SetFace(person.key, face))

    taken = (each.face for each in lobby.everyone)
    dialog.show(face_picker(dialog, person.face, taken, choose), _close_button(dialog))


def has_choices(status: TableStatus, lobby: Lobby, member: Member) -> bool:
    """Whether `edit_seat` would offer this device anything."""
    is_own = member.device == status.me
    may_help = (status.leads or is_own) and member in lobby.members and not lobby.in_game
    return may_help or (is_own and member.is_added)


def edit_seat(
    scope: Scope, session: Session, member: Member, names: Mapping[str, str], remove: Action | None
) -> None:
    """Offer help to a person's own device and to the leader, who also chooses where they sit."""
    dialog, status = Dialog(scope, "", "modal.seat-dialog"), session.status
    lobby, key, do = status.lobby, member.key, session.do
    assert lobby is not None
    title = find("h2", dialog.element)
    title.append(el("bdi", names[key]))
    update(title, tabindex=-1, autofocus=True)
    sits, parts = member in lobby.members and not lobby.in_game, []
    if member.device == status.me and member.is_added:
        plays = el("input.switch", type="checkbox", checked=not member.watching)
        dialog.on(plays, "change", lambda _: do(SetWatching(key, watching=not plays.checked)))
        parts.append(el("label.option", el("span", say("lobby.plays_next")), plays))
    if sits and status.leads and lobby.rules.teams and len(lobby.here) in TEAM_SEATS:
        parts += [_partners(dialog, lobby, member, names, do)] if member in lobby.here else []
    if sits and status.leads:
        parts.append(_head_starts(dialog, member, do))
    if sits and not member.bot:
        parts.append(seat_help.switches(dialog, member.helps, lambda on: do(SetHelps(key, on))))
    if remove:
        parts.append(dialog.choice(say("online.lobby.remove_yes"), remove, "button.quiet"))
    dialog.show(*parts, _close_button(dialog))


def _head_starts(dialog: Dialog, member: Member, do: Callable[[Command], object]) -> Element:
    def deal(cards: str) -> None:
        do(SetHeadStart(member.key, int(cards) if cards else None))

    head_starts = _buttons(dialog, "head-start", deal)
    for button in find_all("button", head_starts):
        update(button, aria_pressed=button.value == str(member.cards or ""))
    return head_starts


def _partners(
    dialog: Dialog,
    lobby: Lobby,
    member: Member,
    names: Mapping[str, str],
    do: Callable[[Command], object],
) -> Element:
    """Partners sit opposite each other, so the one chosen changes places with today's."""
    here = lobby.here
    team = team_of(lobby.rules, here.index(member), len(here))
    (partner,) = (here[seat] for seat in team if here[seat] != member)

    def offer(other: Member) -> Element:
        name = el("bdi", names[other.key])
        button = dialog.choice(name, lambda: do(SwapSeats(partner.key, other.key)), "tile")
        players = [each.player for each in lobby.members]
        button.prepend(seat_avatar(players, lobby.members.index(other)))
        update(button, aria_pressed=other == partner)
        return button

    others = (offer(each) for each in here if each != member)
    return el("fieldset.sitters", el("legend", say("lobby.partner")), *others)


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
    close = dialog.button(say("trouble.close"), dialog.close, "button.quiet")
    return el("div.actions.dialog-foot", close)
