"""Blanking the interpreter's unused tables."""

from emptyhand import cli, node
from emptyhand.runtime import codec_tables, strip_linking

ROOT = cli.PACKAGE.parent
FIRST_KOREAN_SYLLABLES = "가각간갇갈갉갊감".encode("utf-16-le")


def test_a_table_of_korean_letters_is_blanked_and_nothing_moves():
    node.install(ROOT)
    stock = (ROOT / "node_modules" / strip_linking.MODULE).read_bytes()
    blanked = codec_tables.blanked(ROOT, stock)
    assert FIRST_KOREAN_SYLLABLES in stock
    assert FIRST_KOREAN_SYLLABLES not in blanked
    assert len(blanked) == len(stock)
