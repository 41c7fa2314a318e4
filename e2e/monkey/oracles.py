"""What must never be seen. Each fault starts with its kind."""

import json
import re
from collections import Counter
from functools import cache

from e2e.browsers import ROOT
from emptyhand import catalogue
from game.cards import CARDS
from web.i18n import words
from web.table.display_names import card_name


def faults(sight, truth):
    yield from sight.faults
    if sight.shows("crash"):
        yield "error: the crash dialog is showing"
    if sight.loader not in ("", "loading", "ready"):
        yield f"error: the loader says {sight.loader}"
    if truth:
        yield from _secrets_shown(sight, truth)
    elif sight.place == "table" and not (sight.online or sight.guided or sight.shows("results")):
        yield "error: a game in play has no save"


def _secrets_shown(sight, truth):
    view, whose = truth.match.view(), f"the device of seat {truth.seat}"
    if view.turn is None:
        return
    if not (_is_put_down(sight, truth) or any(_shows(sight.hand, hand) for hand in truth.hands)):
        yield f"wrong hand: {whose} holds {sight.hand}, and the record has {truth.match.hands}"
    # Online, the screen may be a move behind.
    if sight.shows("passing") and sight.passed_to not in (
        truth.own_seats if sight.online else [view.turn]
    ):
        yield f"wrong hand: the phone goes to seat {sight.passed_to} on the turn of {view.turn}"
    if sight.partner_hand and Counter(sight.partner_hand) not in map(Counter, truth.partner_hands):
        yield f"wrong hand: {whose} takes {sight.partner_hand} for its partner's"
    laid = {event.card for event in view.history if event.kind in ("turned", "played")}
    known = laid.union(*truth.hands, *truth.partner_hands)
    if hidden := set(sight.pictures) - known:
        yield f"wrong hand: {whose} pictures {hidden}"
    pattern, cards = card_names(sight.language, view.rules.preset)
    if hidden := {name for name in pattern.findall(sight.words) if cards[name] not in known}:
        yield f"wrong hand: {whose} names {hidden}"


def _shows(seen, hand):
    """One card may be on its way to the pile."""
    return Counter(seen) <= Counter(hand) and len(seen) >= len(hand) - 1


def _is_put_down(sight, truth):
    return truth.is_shared and not sight.hand


@cache
def sentences(language):
    return json.loads(_catalogues()[f"words/{language}.json"])


@cache
def _catalogues():
    return catalogue.files(ROOT)


@cache
def card_names(language, game):
    """The cards by name, and a pattern for them. Prompts speak of wilds that nobody holds."""
    before = words._language
    words.use(words.LoadedLanguage(language, sentences(language)))
    cards = {card_name(game, card): card for card in CARDS if card.suit}
    words.use(before)
    return re.compile("|".join(map(re.escape, sorted(cards, key=len, reverse=True)))), cards
