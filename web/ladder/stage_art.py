"""How a stage is shown: its name, its rule's line and picture, its rivals and its stars."""

from collections.abc import Collection

from web.browser.dom import Element, el
from web.i18n.words import say
from web.ladder.aims import FEW_CARDS, FEW_POINTS
from web.ladder.stages import Stage
from web.setup import appearance
from web.setup.appearance import SET_PICTURES, RulePicture
from web.table import card_art

_GUIDED_PICTURES = {
    "last-card": RulePicture("R5 R8"),
    "color-clash": RulePicture("B+2 R+2"),
    "clapout": RulePicture("G4 R4"),
}
_NUMBERS = {"few_draws": FEW_CARDS, "few_points": FEW_POINTS}


def title(stage: Stage) -> str:
    if stage.is_guided:
        return say("ladder.learn", game=say(f"home.names.{stage.name}"))
    if stage.is_rule_set:
        return say(f"setup.sets.{stage.name}.name")
    return say(appearance.name_key(stage.name, stage.rules.preset))


def line(stage: Stage) -> str:
    if stage.is_guided:
        return say(f"home.about.{stage.name}")
    if stage.is_rule_set:
        return say(f"setup.sets.{stage.name}.line")
    value = getattr(stage.rules, stage.name)
    return say(appearance.line_key(stage.name, value), number=value)


def picture(stage: Stage) -> Element:
    if stage.is_guided or stage.is_rule_set:
        cards, badge = (_GUIDED_PICTURES | SET_PICTURES)[stage.name]
    else:
        cards, badge = appearance.picture(stage.name, getattr(stage.rules, stage.name))
    return el("card-picture", game=stage.rules.preset, cards=cards, badge=badge, aria_hidden=True)


def faces(stage: Stage) -> Element:
    players = stage.players
    return el(
        "span.stage-faces", *(card_art.seat_avatar(players, s) for s in range(1, len(players)))
    )


def stars(stage: Stage, met: Collection[str]) -> Element:
    label = say("ladder.stars", number=len(met), count=len(stage.aims))
    marks = (el("span.star", data_earned=aim in met) for aim in stage.aims)
    return el("span.stage-stars", *marks, role="img", aria_label=label)


def aim_list(stage: Stage, met: Collection[str], new: Collection[str] = ()) -> Element:
    """Each aim with its star. Those in `new` have only just been earned."""

    def entry(aim: str) -> Element:
        label = say("ladder.earned" if aim in met else "ladder.not_earned")
        star = el("span.star", data_earned=aim in met, role="img", aria_label=label)
        sentence = say(f"ladder.aims.{aim}", number=_NUMBERS.get(aim))
        badge = el("b", say("ladder.new")) if aim in new else None
        return el("li", star, " ", el("span", sentence), " ", badge, data_new=aim in new)

    return el("ul.aims", *map(entry, stage.aims), role="list")
