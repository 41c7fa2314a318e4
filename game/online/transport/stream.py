"""Lines of text in both directions, each delivered once and in order, as TCP does with bytes."""

MAX_LINE = 256_000
MAX_SEGMENT = 15_000


class Stream:
    """One end. Positions count characters, so a segment may be sent again, and by any route."""

    def __init__(self) -> None:
        self.confirmed = 0
        """How much of ours the other end is known to have."""
        self.received = 0
        self._unconfirmed = ""
        self._partial = ""

    @property
    def written(self) -> int:
        return self.confirmed + len(self._unconfirmed)

    def write(self, line: str) -> None:
        self._unconfirmed += line + "\n"

    def segment(self, start: int) -> str:
        """Return what was written from a position on, or the first of it."""
        offset = start - self.confirmed
        return self._unconfirmed[offset : offset + MAX_SEGMENT]

    def confirm(self, position: int) -> None:
        """Forget what the other end has."""
        if self.confirmed < position <= self.written:
            self._unconfirmed = self._unconfirmed[position - self.confirmed :]
            self.confirmed = position

    def receive(self, start: int, segment: str) -> list[str]:
        """Return the lines that a segment completes. One that comes too early is dropped."""
        if start > self.received:
            return []
        news = segment[self.received - start :]
        self.received += len(news)
        *lines, partial = (self._partial + news).split("\n")
        self._partial = partial[: MAX_LINE + 1]
        return [line for line in lines if len(line) <= MAX_LINE]
