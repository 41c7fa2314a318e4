"""The strongest bot's wins against the baselines: `python -m bench.bot_strength`."""

from argparse import ArgumentParser

from game import Rules
from game.cli.arena import Contest, interval
from game.rules import LONG_GAME, PRESETS

RIVALS = (("easy",), ("sensible",), ("sensible",) * 3)
HOUSE_RULES = (
    {"stacking": "same"},
    {"challenge": True},
    {"jump_in": True},
    {"seven_zero": True},
    {"must_play": True},
    {"draw_to_match": True},
    {"hand_size": 5},
    {"hand_size": 10},
    {"target": LONG_GAME},
)
FAMILY_RULES = (
    {"stacking": "any"},
    {"deflect": True},
    {"multi_play": True},
    {"number_finish": True},
    {"round_minutes": 3},
    {"teams": True},
)


def rate(rules: Rules, rivals: tuple[str, ...], games: int, seed: str) -> str:
    # Sly is ClapOut's strongest bot, and lets half its catches go.
    side = ("sly" if rules.preset == "clapout" else "smart", *rivals)
    contest = Contest(rules, side * 2 if rules.teams else side, seed)
    wins = sum(winner % len(side) == 0 for winner, _ in contest.results(games))
    low, high = interval(wins, games)
    return f"{100 * wins / games:.1f} ± {50 * (high - low):.1f}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000, help="for each rival at a table")
    parser.add_argument("--seed", default="report")
    parser.add_argument("--house", action="store_true", help="Last Card with each house rule")
    parser.add_argument("--family", action="store_true", help="each game with each family rule")
    options = parser.parse_args()
    if options.family:
        for changes in FAMILY_RULES:
            tables = [Rules.of(preset, **changes) for preset in PRESETS]
            rates = (rate(rules, ("sensible",), options.games, options.seed) for rules in tables)
            print(changes, *rates, sep=" | ", flush=True)
        return
    tables = [Rules.of(preset) for preset in PRESETS]
    if options.house:
        tables = [Rules.of("last-card", **changes) for changes in HOUSE_RULES]
    for rules in tables:
        # A long game is about ten rounds, and has less luck in it.
        games = options.games // 8 if rules.target else options.games
        rivals = RIVALS[1:] if options.house else RIVALS
        rates = (rate(rules, each, games * len(each), options.seed) for each in rivals)
        print(rules.changes() or rules.preset, *rates, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
