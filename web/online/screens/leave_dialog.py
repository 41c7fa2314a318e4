"""The question before leaving an online table, and the ways out."""

from game.online.commands import Close, Command, Leave, ToLobby
from web.browser import screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.i18n.words import say
from web.online.screens.in_play.people import is_alone, own_players
from web.online.screens.notices import what_leaving_does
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

    scene = session.scene
    playing = bool(scene and own_players(status, scene)) and status.phase != "over"
    if is_alone(status) and not playing:
        if status.hosting:  # The link may have just been sent.
            screen.toast(say("online.leave.kept"))
        else:
            session.do(Leave())
        return []
    leave = way_out(say("menu.leave"), Leave())
    may_stop = status.leads and status.phase != "lobby"
    ways = [way_out(say("online.leave.to_lobby"), ToLobby())] if may_stop else []
    if not status.hosting:
        pause = [dialog.button(say("online.leave.step_away"), screen.go_home)] if playing else []
        return [el("p", what_leaving_does(status, playing=playing)), *pause, leave, *ways]
    ways.append(way_out(say("online.leave.close"), Close(), "button.danger"))
    # Guests who came without a relay have no links to each other.
    if status.can_hand_over and not session.transport.direct.used:
        return [el("p", what_leaving_does(status, playing=playing)), leave, *ways]
    return [el("p", say("online.leave.host")), *ways]
