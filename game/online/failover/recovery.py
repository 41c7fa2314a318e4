"""A host whose save is out of date takes up a guest's copy, as far as it can verify it."""

from game.online.protocol.game_copy import GameCopy
from game.online.protocol.lobby import Lobby, Member
from game.online.protocol.mandates import check_roster, term_of
from game.online.protocol.messages import TableCopy
from game.online.protocol.roster import Roster
from game.online.protocol.secret_sharing import secret_for
from game.online.protocol.signing import Keys
from game.online.save import TableSave


def recovered(save: TableSave, copy: TableCopy, keys: Keys, confirmed: int) -> TableSave:
    """Return a host's save with all that a copy adds to it, or raise `ProtocolError`.

    `confirmed` counts the entries of the host's own copy that a majority has been sent.
    """
    if save.lobby is None or copy.lobby.stage > save.lobby.stage:
        save = _with_later_lobby(save, copy, keys)
    ours, theirs = save.game, copy.game
    if ours and theirs and _is_better(theirs, ours, term_of(save.chain), confirmed):
        game = ours.with_entries(ours.term, theirs.salts, theirs.moves, theirs.seal)
        save = save._replace(game=game._replace(round_clock=theirs.round_clock))
    return save


def _with_later_lobby(save: TableSave, copy: TableCopy, keys: Keys) -> TableSave:
    lobby, game = copy
    save._replace(lobby=lobby, game=game).check()
    if lobby.in_game and game is None:
        return save
    if lobby != lobby.sealed(term_of(save.chain), keys):
        if game is None or (save.lobby and save.lobby.games >= game.roster.number):
            return save
        # An earlier host sent it, so only what that host signed is believed.
        lobby = _lobby_of(game.roster)
    if game and save.game and game.roster == save.game.roster:
        game = save.game
    elif game:
        check_roster(game.roster, save.chain, save.invitation, keys)
        game, secret = GameCopy(game.roster, nonce=game.nonce), secret_for(game.nonce or "", keys)
        if game.roster.is_secret(secret):
            game = game.with_secret(secret, keys.public)
    save = save._replace(lobby=lobby, game=game)
    save.check()
    return save


def _lobby_of(roster: Roster) -> Lobby:
    lobby = Lobby(roster.rules, roster.seats, roster.number, max(0, roster.number - 1), True)
    unseated = (key for key in roster.devices if not lobby.member(key))
    return lobby._replace(watchers=tuple(Member(key, watching=True) for key in unseated))


def _is_better(theirs: GameCopy, ours: GameCopy, term: int, confirmed: int) -> bool:
    if theirs.roster != ours.roster or ours.secret is None or ours.revealed:
        return False
    shared = ours.entries_shared_with(theirs)
    # Moves that we made before the guest came back give way, unless a majority has them.
    gives_way = shared == len(ours.entries) or (theirs.term == term and shared >= confirmed)
    if shared == len(theirs.entries) or not gives_way:
        return False
    is_whole = len(theirs.salts or ()) == len(theirs.roster.signers)
    sealed = is_whole and theirs.seal == theirs.seal_with(ours.secret)
    return sealed and len(theirs.legal_record(ours.secret).moves) == len(theirs.moves)
