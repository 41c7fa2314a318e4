"""Shamir's sharing of a game's secret: any `needed` shares rebuild it, and fewer tell nothing."""

from collections.abc import Mapping
from math import prod

from game.online.protocol.signing import Keys, digest

_PRIME = 2**255 - 19


def secret_for(nonce: str, keys: Keys) -> str:
    """Return the host's part of a seed. A host that has lost its save can work it out again."""
    return _hex(int(keys.derive(digest("nonce", nonce)), 16))


def share_of(secret: str, place: int, needed: int, *, later: bool = False) -> str:
    """Return a place's share. The secret fixes the polynomial, so every host deals the same ones.

    Shares that are dealt `later`, for a smaller majority, are no help with those of another size.
    """
    purpose = f"coefficient of {needed}" if later else "coefficient"
    others = (digest(purpose, secret, power) for power in range(1, needed))
    terms = enumerate((secret, *others))
    return _hex(sum(int(factor, 16) * (place + 1) ** power for power, factor in terms))


def rebuild(shares: Mapping[int, str]) -> str:
    """Return the secret, given enough shares by place."""
    return _hex(
        sum(
            int(share, 16)
            * prod(
                (other + 1) * pow(other - place, -1, _PRIME) for other in shares if other != place
            )
            for place, share in shares.items()
        )
    )


def _hex(number: int) -> str:
    return f"{number % _PRIME:064x}"
