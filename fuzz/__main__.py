"""Fuzz one parser with atheris: `python -m fuzz records`. It exits 1 if anything was found."""

import os
import signal
import sys
import time
import traceback
from argparse import ArgumentParser
from collections.abc import Callable
from hashlib import sha1
from pathlib import Path

from fuzz import HARNESSES, ROOT, load
from fuzz.mutator import Mutator

BUILD = ROOT / "build" / "fuzz"
MAX_INPUT = 20_000
SECONDS_AN_INPUT = 10


class Run:
    """Goes on after a finding. It counts processor time, so a busy machine cuts no run short."""

    def __init__(self, check: Callable[[bytes], None], findings: Path, seconds: float) -> None:
        self._check, self._findings, self._seconds = check, findings, seconds
        self._start = time.process_time()
        self._inputs = 0
        self._places: set[str] = set()
        signal.signal(signal.SIGVTALRM, self._give_up)

    def try_input(self, data: bytes) -> None:
        self._inputs += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS_AN_INPUT)
        try:
            self._check(data)
        except Exception as error:
            self._report(error, data)
        if (spent := time.process_time() - self._start) >= self._seconds:
            print(f"{self._inputs} inputs, {spent:.0f} s, {len(self._places)} findings", flush=True)
            os._exit(bool(self._places))  # libFuzzer takes any other exit for a crash.

    def _report(self, error: Exception, data: bytes) -> None:
        # Many faults end in one reader, so it takes the whole way there to tell them apart.
        frames = traceback.extract_tb(error.__traceback__)
        way = sorted({(frame.filename, frame.lineno) for frame in frames})
        place = f"{type(error).__name__}-{sha1(repr(way).encode()).hexdigest()[:8]}"
        if place not in self._places:
            self._places.add(place)
            traceback.print_exception(error)
            _write(self._findings / place, data)

    @staticmethod
    def _give_up(*_: object) -> None:
        raise TimeoutError


def fuzz(name: str, seconds: float) -> None:
    import atheris

    with atheris.instrument_imports(include=["game", "web"]):
        harness = load(name)
    seeds, corpus = list(harness.seeds()), BUILD / name / "corpus"
    for seed in seeds:
        _write(corpus / sha1(seed).hexdigest(), seed)
    run = Run(harness.check, BUILD / name / "findings", seconds)
    arguments = [sys.argv[0], str(corpus), f"-max_len={MAX_INPUT}", f"-artifact_prefix={corpus}/"]
    arguments += ["-timeout=86400", "-report_slow_units=86400"]  # `Run` keeps the time.
    # `Fuzz` replaces `Mutate`, so it is looked up at each call.
    mutator = Mutator(seeds, lambda data, limit: atheris.Mutate(data, limit))  # noqa: PLW0108
    atheris.Setup(arguments, run.try_input, custom_mutator=mutator.mutate)
    atheris.Fuzz()


def try_again(name: str) -> None:
    harness, files = load(name), sorted((BUILD / name).glob("*/*"))
    if not files:
        sys.exit(f"No run has kept any input in {BUILD / name}.")
    for file in files:
        harness.check(file.read_bytes())
    print(f"{len(files)} inputs, 0 findings")


def _write(file: Path, data: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)


if __name__ == "__main__":
    parser = ArgumentParser(prog="python -m fuzz", description=__doc__)
    parser.add_argument("harness", choices=HARNESSES)
    parser.add_argument("--seconds", type=float, default=600, help="of processor time")
    parser.add_argument("--again", action="store_true", help="only try what earlier runs kept")
    options = parser.parse_args()
    if options.again:
        try_again(options.harness)
    else:
        fuzz(options.harness, options.seconds)
