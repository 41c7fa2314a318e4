"""What a progress file holds, in the figures that a player knows."""

from web.ladder import progress as ladder
from web.lookback import daily_results
from web.storage import puzzle_progress
from web.transfer.progress_file import ProgressFile


def contents(file: ProgressFile) -> dict[str, int]:
    """Only the kinds of which it has any."""
    values = file.values
    puzzles = puzzle_progress.read(values.get(puzzle_progress.KEY))
    figures = {
        "games": len(file.games.keys() | file.outcomes.keys()),
        "saves": len(file.saves),
        "stars": sum(map(len, ladder.merged(values.get(ladder.KEY), None)["stars"].values())),
        "puzzles": len(puzzles.days) + sum(each.solved for each in puzzles.run.values()),
        "days": len(daily_results.merged(values.get(daily_results.KEY), None)["days"]),
        "rules": len(values.get("our-rules", ())),
    }
    return {kind: count for kind, count in figures.items() if count}
