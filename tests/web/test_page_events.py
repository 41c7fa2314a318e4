"""Python and JavaScript agree on what they tell each other."""

import re

from tests.paths import ROOT

BROWSER = ROOT / "web" / "browser"


def test_both_ends_declare_the_same_names():
    python = (BROWSER / "page_events.py").read_text("utf-8")
    script = (BROWSER / "page_events.js").read_text("utf-8")
    literals = "".join(re.findall(r"Literal\[(.*?)\]", python, re.DOTALL))
    declared = re.findall(r'declare\("(.+)"\)', script) + re.findall(r"(\w+): 0,", script)
    assert set(re.findall(r'"(.+?)"', literals)) == set(declared) != set()
