"""Changes JSON value by value, since changed bytes are seldom JSON any more."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

Path = tuple[int | str, ...]

ODD_VALUES = (
    *(None, True, False, [], [[]], [None], {}, {"": 0}),
    *(-1, 0, 1, 2, 5, 6, 108, 2**31, 2**48, 10**30, 0.5, 1e308, float("nan")),
    *("", " ", "0", "\0", "\ud800", "İß²", "e\u200b\u0301", "{x}", "%25", "<b>", "a" * 300),
)


class Mutator:
    """`mutate_bytes(data, limit)` is the fuzzer's own way, which it steers by coverage."""

    def __init__(self, seeds: Iterable[bytes], mutate_bytes: Callable[[bytes, int], bytes]) -> None:
        self._mutate_bytes = mutate_bytes
        # A seed's value, from the same place or of the same type, gets past the first checks.
        donors: dict[object, dict[str, None]] = defaultdict(dict)
        for seed in seeds:
            with suppress(ValueError):
                for path, value in _walk(json.loads(seed)):
                    text = json.dumps(value)
                    donors[path][text] = donors[type(value)][text] = None
        self._donors = {kind: list(texts) for kind, texts in donors.items()}

    def mutate(self, data: bytes, limit: int, seed: int) -> bytes:
        rng = Random(seed)
        if rng.random() < 0.85:
            with suppress(ValueError, RecursionError):
                return json.dumps(self._changed(json.loads(data), (), rng)).encode()[:limit]
        return self._mutate_bytes(data, limit)

    def _changed(self, value: Any, path: Path, rng: Random) -> object:
        if not (value and isinstance(value, list | dict)) or rng.random() < 0.06:
            return self._other(value, path, rng)
        keys = list(value) if isinstance(value, dict) else range(len(value))
        # A large part is changed more often than a small one, but does not crowd it out.
        [key] = rng.choices(keys, [len(str(value[key])) ** 0.5 for key in keys])
        roll = rng.random()
        if roll < 0.03:
            del value[key]
        elif roll < 0.07 and isinstance(value, list):
            value.insert(key, self._donor(value[key], (*path, key), rng))
        elif roll < 0.1 and isinstance(value, dict):
            if (other := self._donor(value, path, rng)) and isinstance(other, dict):
                value.update([rng.choice(list(other.items()))])
        elif roll < 0.12 and isinstance(value, dict):
            value[self._garbled(key)] = value.pop(key)
        else:
            value[key] = self._changed(value[key], (*path, key), rng)
        return value

    def _other(self, value: object, path: Path, rng: Random) -> object:
        roll = rng.random()
        if roll < 0.2:
            return rng.choice(ODD_VALUES)
        if roll < 0.6:
            match value:
                case bool():
                    return not value
                case int():
                    return value + rng.choice((-2, -1, 1, 2, 10))
                case str():
                    return self._garbled(value)
        return self._donor(value, path, rng)

    def _donor(self, value: object, path: Path, rng: Random) -> object:
        texts = self._donors.get(path if rng.random() < 0.7 else type(value))
        return json.loads(rng.choice(texts)) if texts else value

    def _garbled(self, text: str) -> str:
        data = text.encode(errors="replace")
        return self._mutate_bytes(data, len(data) + 20).decode(errors="surrogateescape")


def _walk(value: object, path: Path = ()) -> Iterator[tuple[Path, object]]:
    yield path, value
    if isinstance(value, list | dict):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _walk(item, (*path, key))
