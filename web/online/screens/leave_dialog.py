"""The question before leaving an online table, and the ways out."""

from game.online.commands import Close, Command, Leave, ToLobby
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.i18n.words import say
from web.online.session import Session


def leave_options(session: Session, dialog: Dialog) -> list[Element]:
    """A line of explanation and its buttons. With nothing to lose, it leaves and gives none."""
    status = session.status

    def way_out(label: str, command: Command, kind: str = "button") -> Element:
        def go() -> None:
            session.do(command)
            if session.status.ending:
                screen.go_home()

        return dialog.choice(label, go, kind)

    members = status.lobby.members if status.lobby else ()
    alone = sum(not member.bot for member in members) < 2
    playing = bool(status.own_seats) and status.phase != "over"
    if alone and not playing:
        if status.hosting:  # The link may have just been sent.
            screen.toast(say("online.leave.kept"))
        else:
            session.do(Leave())
        return []
    leave = way_out(say("menu.leave"), Leave())
    may_stop = status.leads and status.phase != "lobby"
    ways = [way_out(say("online.leave.to_lobby"), ToLobby())] if may_stop else []
    if not status.hosting:
        if not playing:
            return [el("p", say("online.leave.seat")), leave, *ways]
        pause = dialog.button(say("online.leave.step_away"), screen.go_home)
        return [el("p", say("online.leave.hand")), pause, leave, *ways]
    ways.append(way_out(say("online.leave.close"), Close(), "button.danger"))
    # Guests who came without a relay have no links to each other.
    if status.can_hand_over and not session.transport.direct.used:
        return [el("p", say("online.leave.hand_over")), leave, *ways]
    return [el("p", say("online.leave.host")), *ways]
