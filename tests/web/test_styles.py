"""Rules that hold for every style sheet."""

import re

from tests.paths import ROOT

STYLES = ROOT / "web" / "styles"
FOR_A_MOUSE = re.compile(r"^@media \(hover: hover\) \{.*?^\}", re.MULTILINE | re.DOTALL)


def test_nothing_stays_lit_where_a_finger_was():
    sheets = {path.name: path.read_text("utf-8") for path in STYLES.rglob("*.css")}
    assert any(map(FOR_A_MOUSE.search, sheets.values()))
    assert [name for name, css in sheets.items() if ":hover" in FOR_A_MOUSE.sub("", css)] == []
