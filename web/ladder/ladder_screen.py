"""`Ladder`: every stage with its stars, and the dialog that deals one."""

from web.browser import page_events, screen
from web.browser.dialog import Dialog
from web.browser.dom import Element, el
from web.browser.scope import Scope
from web.i18n.words import listing, say
from web.ladder import looks_dialog, stage_art, stage_game
from web.ladder.progress import LadderProgress
from web.ladder.stages import STAGES, Stage
from web.looks.collection import LOOKS
from web.storage import saves, store
from web.table.display_names import player_name
from web.widgets.title_bar import heading

_ALL_STARS = sum(len(stage.aims) for stage in STAGES)


def show(opened: Stage | None = None) -> None:
    """Show the ladder at the stage to play next, or with a stage's dialog over it."""
    scope, main = screen.enter("ladder")
    page_events.count(scope, "untranslatables")
    progress = LadderProgress(store)
    current = opened or progress.next_stage
    buttons = {stage: _stage_button(scope, stage, progress, stage == current) for stage in STAGES}
    bar = heading(scope, say("home.ladder"), screen.go_home, _total(progress.total))
    main.append(
        el("div.pinned", bar, _looks_button(scope, progress.total)),
        el("ol.stages", *(el("li", button) for button in buttons.values()), role="list"),
    )
    if current:
        buttons[current].focus()
    if opened:
        _open(scope, opened, progress)


def _total(stars: int) -> Element:
    label = say("ladder.stars", number=stars, count=_ALL_STARS)
    star = el("span.star", data_earned=True)
    return el("span.star-total", star, f"{stars} / {_ALL_STARS}", role="img", aria_label=label)


def _looks_button(scope: Scope, stars: int) -> Element:
    coming = next((look for look in LOOKS if look.stars > stars), None)
    note = el("span.note", say("ladder.looks.more", count=coming.stars - stars)) if coming else None
    picture = looks_dialog.picture(coming or LOOKS[-1])
    button = scope.button(picture, lambda: looks_dialog.show(scope, stars), "button.quiet.rewards")
    button.append(el("span", el("strong", say("ladder.looks.title")), " ", note))
    return button


def _stage_button(scope: Scope, stage: Stage, progress: LadderProgress, is_next: bool) -> Element:
    met = progress.of(stage)
    button = scope.button(
        el("span.number", str(STAGES.index(stage) + 1), data_won="win" in met),
        lambda: _open(scope, stage, progress),
        "stage",
        data_game=stage.rules.preset,
        aria_current="step" if is_next else None,
    )
    name = el("strong", stage_art.title(stage))
    button.append(" ", stage_art.picture(stage), name, " ")
    button.append(stage_art.faces(stage), stage_art.stars(stage, met))
    return button


def _open(scope: Scope, stage: Stage, progress: LadderProgress) -> None:
    dialog, game = Dialog(scope, stage_art.title(stage), "modal.stage-card"), stage.rules.preset
    dialog.element.dataset.game = game
    label = say("home.continue") if saves.find(stage.seed_prefix) else say("setup.deal")
    dialog.show(
        el("div.new-rule", stage_art.picture(stage), el("p", stage_art.line(stage))),
        el("div.company", stage_art.faces(stage), el("p.note", _company(stage))),
        el("div.panel", stage_art.aim_list(stage, progress.of(stage))),
        el(
            "div.actions",
            dialog.choice(label, lambda: stage_game.start(stage), "button.primary"),
            dialog.button(say("trouble.close"), dialog.close, "button.quiet"),
        ),
    )


def _company(stage: Stage) -> str:
    players, game = stage.players, say(f"home.names.{stage.rules.preset}")
    names = [player_name(players, seat) for seat in range(1, len(players))]
    if stage.rules.teams:
        partner = names.pop(len(names) // 2)
        return say("ladder.with", game=game, partner=partner, names=listing(names))
    return say("ladder.against", game=game, names=listing(names))
