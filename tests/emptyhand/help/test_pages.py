"""Help says what the engine does, and its pages hold together."""

import html
import posixpath
import re

import pytest

from emptyhand import catalogue
from emptyhand import help as help_pages
from emptyhand.help import examples, pictures, topics
from emptyhand.help.pages import pages as write_pages
from game.bots import BOTS
from game.match import Match
from game.rules import PRESETS
from web.table.display_names import KEYS

STORIES = {
    "stack": "Red 5, Rocket plays Red +2, Nana plays Blue +2, Sly draws 4",
    "stack_four": "Red 5, Rocket plays Red +2, Nana plays Wild +4, Nana chooses Green, Sly draws 6",
    "call": "Green 5, Rocket calls, Rocket plays Green 2",
    "no_call": "Green 5, Rocket plays Green 2, Rocket draws 2",
    "skip": "Blue 5, Rocket plays Blue Skip, Nana misses a turn, Sly plays Blue 2",
    "two": "Green 5, Rocket plays Green Draw Two, Nana draws 2",
    "kindle": "Dusk 4, Rocket plays Ember 4 Overpower, Nana draws 1",
    "douse": "Ember 8, Rocket plays Tide 8 Overpower, Nana draws 1, Nana plays Tide 2",
    "fizzle": "Dusk 4, Rocket plays Sol 4 Fizzle, Rocket draws 1",
    "neutral": "Tide 2, Rocket plays Dusk 2",
    "surge": "Ember 3, Rocket plays Ember 4, Nana plays Ember 6, Sly plays Ember 1 Surge, "
    "Sly also plays Ember 8",
    "clap": "Tide 5, Rocket plays Tide 2, Rocket claps",
    "caught": "Tide 5, Rocket plays Tide 2, Sly catches Rocket, Rocket draws 2",
    "stacking": "Red 5, Rocket plays Red Draw Two, Nana plays Blue Draw Two, Sly draws 4",
    "challenge": "Red 5, Rocket plays Wild Draw Four, Rocket chooses Blue, Nana spots the bluff, "
    "Rocket draws 4",
    "jump_in": "Green 5, Rocket plays Green 3, Sly jumps in Green 3",
    "seven_zero": "Blue 5, Rocket plays Blue 7, Rocket swaps with Sly",
    "must_play": "Red 5, Rocket draws 1, Rocket plays Red 2",
    "draw_to_match": "Red 5, Rocket draws 3, Rocket plays Red 2",
    "stack_any": "Red 5, Rocket plays Wild Draw Four, Rocket chooses Green, "
    "Nana plays Blue Draw Two, Sly draws 6",
    "deflect": "Red 5, Rocket plays Red Draw Two, Nana bounces it Red Reverse, "
    "Turns go the other way, Rocket draws 2",
    "multi_play": "Red 5, Rocket plays Red 6, Rocket adds Blue 6, Rocket adds Green 6",
    "teams": "Red 5, Rocket plays Red 2, Rocket wins, Sly wins too",
    "play_on": "Red 5, Rocket plays Red 2, Rocket takes place 1, Nana plays Red 3, "
    "Nana takes place 2",
    "round_minutes": "Red 5, Rocket plays Red 9, Time is up, Rocket wins",
    "wilds": "Yellow 3, Rocket plays Wild, Rocket wins",
    "attack": "Red 5, Rocket plays Red Draw Two, Nana draws 2",
    "steer": "Red 5, Rocket plays Blue 5, Nana draws 1",
    "reverse": "Green 5, Rocket plays Green Reverse, Turns go the other way, "
    "Sly plays Green 2, Sly wins",
    "four": "Red 5, Rocket plays Wild Draw Four, Rocket chooses Blue, Nana draws 4",
}


def read_aloud(markup):
    """A picture as a screen reader has it, with commas between its frames."""
    markup = re.sub(r'<[^>]*aria-hidden="true">[^<]*|<b>[^<]*', "", markup)
    markup = re.sub(r'<[^>]*aria-label="([^"]*)"[^>]*>', r" \1 ", markup)
    frames = (" ".join(re.sub("<[^>]*>", " ", frame).split()) for frame in markup.split("</li>"))
    return html.unescape(", ".join(filter(None, frames)))


@pytest.fixture(scope="module")
def files(root):
    return help_pages.files(root)


@pytest.mark.parametrize("name", examples.STORIES)
def test_the_engine_plays_each_example_as_its_words_say(name):
    assert read_aloud(pictures.story(name)) == f"Top card {STORIES[name]}"


def test_every_example_is_on_a_page():
    pages = "".join(write_pages().values())
    assert [name for name in examples.STORIES if pictures.story(name) not in pages] == []


@pytest.mark.parametrize("game", PRESETS)
def test_a_card_fits_by_suit_or_number_or_as_a_wild(game):
    found = re.findall(r'data-frame="(\w+)".*?data-card="(\w+)"', pictures.fits(game))
    verdicts = {card: verdict for verdict, card in found}
    assert verdicts == {"R7": "turned", "R2": "fits", "B7": "fits", "W": "fits", "G3": "misfit"}


def test_only_a_number_can_be_last():
    assert read_aloud(pictures.last_cards()) == (
        "Top card Red 5, Can be last Red 2, Cannot be last Red Skip, Cannot be last Wild"
    )


def test_the_deals_show_ten_seats_and_a_head_start():
    assert read_aloud(pictures.deal("big_table")) == ", ".join(["7 cards"] * 10)
    assert read_aloud(pictures.deal("head_start")) == "3 cards, 5 cards, 7 cards"


def test_the_scoring_example_makes_129():
    assert read_aloud(pictures.score()) == (
        "Sol 2 Dusk Hush 2 + 20, Prism 50, Tide 7 Storm 7 + 50, Rocket scores 129"
    )


def test_the_ring_is_drawn_in_the_order_that_it_is_told():
    drawn = re.findall(r'aria-label="(\w+)"', pictures.ring())
    told = re.findall(r"<li>(\w+) \w+ (\w+)", pictures.ring())
    assert drawn == ["Tide", "Ember", "Dusk", "Sol"]
    assert told == list(zip(drawn, drawn[1:] + drawn[:1], strict=True))


def test_the_four_is_played_from_a_hand_that_holds_the_colour():
    view = Match(examples.STORIES["four"].record._replace(moves=())).view(0)
    assert view.suit in {card.suit for card in view.hand}


@pytest.mark.parametrize("bot", topics.SITTERS)
def test_each_bot_forgets_and_catches_as_help_says(bot, english):
    forgets = {0: "Never forgets", 0.1: "Sometimes forgets", 0.3: "Often forgets"}
    catches = {0: "never catches you", 0.5: "catches you half the time", 1: "always catches you"}
    assert forgets[BOTS[bot].forgets] in english[f"help.bots.{bot}"]
    assert catches[BOTS[bot].catches] in english[f"help.bots.{bot}"]


def test_every_key_of_the_table_is_listed(english):
    listed = [f"table.keys.{key}" for key in KEYS]
    assert listed == [key for key in english if key.startswith("table.keys.")]


def test_every_sentence_of_help_is_on_a_page(files, english):
    pages = html.unescape("".join(text for path, text in files.items() if "/en/" in path))
    patterns = {
        key: "[^<]+".join(map(re.escape, re.split(r"{\w+}", sentence)))
        for key, sentence in english.items()
        if key.startswith("help.")
    }
    unseen = [key for key, pattern in patterns.items() if not re.search(f'[>"]{pattern}', pages)]
    assert unseen == []


def test_every_language_has_every_page_and_every_link_leads_to_one(files):
    assert len(files) == len(catalogue.LANGUAGES) * len(write_pages())
    for path, text in files.items():
        assert f'<html lang="{path.split("/")[1]}"' in text
        assert "<script" not in text
        for link in re.findall(r'<a [^>]*href="([^"#]*)', text):
            assert posixpath.normpath(f"{path}/../{link}") in {"index.html", "licences.txt", *files}


def test_the_game_does_not_download_the_words_of_help(root):
    assert '"help.' not in catalogue.files(root)["words/en.json"]
