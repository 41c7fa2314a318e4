"""One name means one thing."""

import ast
from collections import defaultdict

from tests.paths import ROOT


def type_names(source):
    """The classes and aliases at the top of a module. Constants, and private names, are not."""
    for node in ast.parse(source).body:
        match node:
            case (
                ast.ClassDef(name=name)
                | ast.AnnAssign(target=ast.Name(id=name))
                | ast.Assign(targets=[ast.Name(id=name)])
            ) if name[0].isupper() and not name.isupper():
                yield name


def test_every_way_to_name_a_type_is_seen():
    source = "class Ab: ...\nCd: TypeAlias = int\nEf = Literal[1]\nLIMIT = 1\nvalue = 2"
    assert list(type_names(source)) == ["Ab", "Cd", "Ef"]


def test_no_class_or_type_name_is_defined_twice():
    files = defaultdict(list)
    for package in ("game", "web", "emptyhand"):
        for path in (ROOT / package).rglob("*.py"):
            for name in type_names(path.read_text("utf-8")):
                files[name].append(str(path.relative_to(ROOT)))
    assert "Match" in files
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == {}
