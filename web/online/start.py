"""The ways to an online table: `Play online`, an invite link, a table code, and `Continue`."""

import asyncio
import time
from functools import partial
from random import SystemRandom
from typing import Any

from js import AbortSignal, fetch, location, window
from pyodide.ffi import JsException

from game.errors import FormatError
from game.online.commands import Join, SetFace
from game.online.protocol.invitation import LinkError
from game.online.protocol.validation import ProtocolError
from game.online.table import OnlineTable
from game.online.table_code.code import TRIES, recent_misses
from game.online.transport.servers import BadServer, Servers, read_servers
from web.browser import assets, page_events, screen
from web.browser.dialog import Dialog
from web.browser.dom import el, plain
from web.browser.scope import Scope
from web.browser.timing import milliseconds
from web.i18n.words import say
from web.online import preferences, table_code
from web.online.invite_link import InviteLink
from web.online.screens import join_form, turn_server_dialog
from web.online.screens.switcher import ScreenSwitcher
from web.online.session import Session
from web.online.signing import SeatKeys
from web.online.table_store import TableStore, new_secret
from web.online.transport.webrtc import has_webrtc
from web.setup.choices import standard_rules

SETTINGS_SECONDS = 10


async def host(game: str) -> None:
    """Open a new table."""
    if not (ready := await _prepare()):
        return
    nostr, site = ready
    rules, secret = standard_rules(game, online=True), new_secret()
    name = preferences.name.value or say("online.default_name")
    keys = SeatKeys(nostr, secret)
    table = OnlineTable.open(keys, SystemRandom(), milliseconds(), name, rules)
    address = InviteLink(table.invitation)
    session = Session(table, TableStore(table.invitation, secret), address, site, keys)
    _sit_down(session, address)
    if face := preferences.face.value:
        session.do(SetFace(session.status.me, face))
    turn_server_dialog.share(session)


async def join() -> None:
    """Carry out a press of `Join` or `Just watch`, perhaps made before anything was loaded."""
    if link := join_form.pasted_link():
        if request := join_form.take_request():
            await follow(link, request)
    elif join_form.asks_for_code():
        if (code := join_form.take_code()) and (request := join_form.take_request()):
            await _ask_by_code(code, request)
    elif not join_form.join_as(request := join_form.take_request()):
        await follow(location.hash, request)


async def follow(link: str, request: Join | None = None) -> None:
    """Go to the table that a link invites to, or back to one's place at it."""
    if not join_form.is_open():
        # Back from the table leads to this entry of the history, which must be plain Home.
        screen.show_in_address_bar("")
    try:
        address = InviteLink.parse(link)
    except LinkError as error:
        _explain(say("online.bad_link.title"), say(f"online.bad_link.{error.reason}"))
        return
    if address is None or not (ready := await _prepare(direct=address.direct)):
        return
    nostr, site = ready
    # This tab may be at the same table, and must stop before we read its save.
    (screen.showing.clear if join_form.is_open() else screen.go_home)()
    place = TableStore(address.invitation)
    keys, rng = SeatKeys(nostr, place.secret), SystemRandom()
    try:
        table = OnlineTable.resume(keys, rng, milliseconds(), place.save, time.time_ns() // 10**6)
    except ProtocolError:
        place.set_aside()
        table = OnlineTable.visit(keys, rng, milliseconds(), address.invitation)
    session = Session(table, place, address, site, keys)
    if request:
        session.do(request)
    if session.status.name or session.status.ending or (address.direct and not address.offer):
        _sit_down(session, address)
    else:
        page_events.send("invited")
        screen.show_in_address_bar(address.fragment)
        join_form.ask_name(session, lambda: _sit_down(session, address))


async def _ask_by_code(code: str, request: Join) -> None:
    misses = recent_misses(preferences.wrong_codes.value, time.time())
    if len(misses) >= TRIES:
        join_form.show_error(say("online.code.too_many"))
        return
    if not (ready := await _prepare()):
        return
    nostr, site = ready
    if not site.relays:
        join_form.show_error(say("online.code.unavailable"))
        return
    # It counts from the start, or leaving before the answer would make it free.
    preferences.wrong_codes.set([*misses, time.time()])
    asking = Scope(screen.page)
    try:
        found = partial(join_form.show_picture, asking)
        outcome, link = await table_code.ask(nostr, site.relays, code, request.name, found)
        if outcome in ("admitted", "no_relay"):
            preferences.wrong_codes.set(misses)
        if outcome == "admitted":
            await follow(link, request)
    finally:
        asking.close()
    if outcome != "admitted":
        join_form.show_error(say(f"online.code.failed.{outcome}"))


def _sit_down(session: Session, address: InviteLink) -> None:
    def come_back() -> None:
        screen.page.spawn(follow(session.address.fragment))

    ScreenSwitcher(session, address.offer, come_back)


async def _prepare(*, direct: bool = False) -> tuple[Any, Servers] | None:
    """The libraries and the site's servers, or None once the player has been told why not."""
    title = say("online.cannot.title")
    if not window.isSecureContext:
        _explain(title, say("online.cannot.insecure"))
        return None
    nostr, kit, settings = await asyncio.gather(
        assets.script("web/online/transport/nostr.js"),
        assets.script("web/online/libraries.js"),
        _fetch_settings(),
    )
    defaults = read_servers(kit.defaultSettings, Servers())
    try:
        site = defaults if settings is None else read_servers(settings, defaults)
    except (FormatError, BadServer) as error:
        # Whoever edited the file may not want the public servers used in its place.
        _explain(title, say("online.cannot.settings"), turn_server_dialog.fault(error))
        return None
    if not ((site.relays and site.play_over_relays and not direct) or has_webrtc()):
        _explain(title, say("online.cannot.no_webrtc"))
        return None
    return nostr, site


async def _fetch_settings() -> bytes | None:
    """The site's `settings.json`, or None if it has none."""
    options = plain({"cache": "no-cache", "signal": AbortSignal.timeout(SETTINGS_SECONDS * 1000)})
    try:
        response = await fetch("settings.json", options)
        if response.ok:
            return bytes((await response.arrayBuffer()).to_bytes())
    except JsException as error:
        raise assets.Unavailable("settings.json") from error
    if response.status != 404:
        raise assets.Unavailable("settings.json")
    return None


def _explain(title: str, *sentences: str) -> None:
    if join_form.is_open():
        screen.go_home()
    dialog = Dialog(screen.showing, title, "modal.notice")
    close = dialog.button(say("trouble.close"), dialog.close, "button.primary")
    dialog.show(*map(partial(el, "p"), sentences), el("div.actions", close))
