"""The ladder's stages, easiest first. `python -m bench.ladder` measures the order."""

from typing import NamedTuple

from game.players import Player
from game.record import Record
from game.rules import Rules
from web.setup.choices import RULE_SETS

SEED_PREFIX = "ladder-"
GUIDED = ("last-card", "color-clash", "clapout")
"""The first stages are the guided games, each named after the game that it teaches."""


class Stage(NamedTuple):
    name: str
    """The option that it brings in, a rule set, or a guided game. Stars are stored under it."""
    rules: Rules
    bots: tuple[str, ...]
    aims: tuple[str, ...]

    @property
    def is_guided(self) -> bool:
        return self.name in GUIDED

    @property
    def is_rule_set(self) -> bool:
        return not self.is_guided and self.name not in Rules._fields

    @property
    def seed_prefix(self) -> str:
        return f"{SEED_PREFIX}{self.name}-"

    @property
    def players(self) -> tuple[Player, ...]:
        return (Player(), *(Player(bot=bot) for bot in self.bots))

    def deal(self, secret: str) -> Record:
        """A new game. Its seed names the stage, so an ordinary save is enough to go on."""
        return Record(self.rules, self.players, self.seed_prefix + secret)


def _guided(game: str, bots: str) -> Stage:
    return Stage(game, Rules.of(game, turn_seconds=0), tuple(bots.split()), ("win",))


def _stage(name: str, game: str, bots: str, aims: str, **options: object) -> Stage:
    """Hands of five keep it short, and there is no clock unless that is its rule."""
    rules = Rules.of(game, **{"hand_size": 5, "turn_seconds": 0, "remove_after": 0, **options})
    return Stage(name, rules, tuple(bots.split()), ("win", *aims.split()))


STAGES = (
    _guided("last-card", "nana rocket"),
    _guided("color-clash", "nana rocket"),
    _guided("clapout", "nana rocket sly"),
    _stage("multi_play", "color-clash", "nana", "equal call", multi_play=True, hand_size=7),
    _stage("last_card", "last-card", "easy", "call few_draws", last_card="call"),
    _stage("elements", "clapout", "chaos", "overpower surge"),
    _stage("hand_size", "last-card", "chaos", "wild_last in_a_row", hand_size=10),
    _stage("draw_to_match", "last-card", "nana", "wild_last stop", draw_to_match=True),
    _stage("stacking", "color-clash", "rocket", "stack call", stacking="any", hand_size=7),
    _stage("teams", "last-card", "rocket nana chaos", "partner stop", teams=True),
    _stage("turn_seconds", "clapout", "easy nana", "in_time catch", turn_seconds=10),
    _stage("deflect", "color-clash", "chaos rocket", "deflect stack", deflect=True, hand_size=7),
    _stage("challenge", "last-card", "nana chaos", "bluff few_draws", challenge=True, hand_size=7),
    _stage("number_finish", "color-clash", "sly", "number in_a_row", number_finish=True),
    _stage("must_play", "last-card", "rocket sly", "stop few_points", must_play=True),
    _stage(
        "round_minutes",
        "clapout",
        "rocket chaos sly",
        "clap few_points",
        round_minutes=3,
        hand_size=7,
    ),
    _stage("seven_zero", "color-clash", "chaos nana rocket", "swap call", seven_zero=True),
    _stage("big_table", "color-clash", "nana chaos rocket sly", "call stop", big_table=True),
    _stage("jump_in", "last-card", "chaos rocket nana sly", "jump_in few_points", jump_in=True),
    _stage("mayhem", "clapout", "smart rocket chaos nana sly", "stack clap", **RULE_SETS["mayhem"]),
)
BY_NAME = {stage.name: stage for stage in STAGES}


def stage_of(record: Record) -> Stage | None:
    """The stage of which `record` is a game, under the stage's own rules and rivals."""
    stage = BY_NAME.get(record.seed.removeprefix(SEED_PREFIX).rpartition("-")[0])
    bots = tuple(player.bot for player in record.players)
    return stage if stage and (record.rules, bots) == (stage.rules, (None, *stage.bots)) else None
