"""Mutation testing: change the code in one small way at a time, and list what no test notices.

The changes are mutmut's, and dropping a call. mutmut's own runner leaves out properties and
constants, and collects the tests anew for each mutant; this one forks after collecting them.
"""

import argparse
import gc
import os
import pickle
import resource
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any, NamedTuple

import libcst as cst
import pytest
from _pytest.runner import runtestprotocol
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

MEMORY = 2**30
PYTEST = ["-x", "--assert=plain", "-p", "no:cacheprovider", "-qq", "--tb=no"]
OPERATORS = [
    *(entry for entry in mutation_operators if entry[1] not in ("string.lower", "string.upper")),
    (cst.Expr, "call", lambda node: [cst.Pass()] if isinstance(node.value, cst.Call) else []),
]


class Mutant(NamedTuple):
    file: Path
    function: str | None
    """The function that holds the change; None if it acts as the module loads."""
    source: str
    change: str

    def code(self) -> CodeType:
        return compile(self.source, self.file.resolve(), "exec")


def nodes(node: cst.CSTNode) -> Iterator[cst.CSTNode]:
    """Walk a tree, leaving out types and docstrings."""
    match node:
        case cst.Annotation() | cst.Decorator() | cst.Expr(value=cst.SimpleString()):
            return
        case cst.Subscript(value=cst.Name("Literal")):
            return
    yield node
    for child in node.children:
        yield from nodes(child)


def mutants(file: Path) -> Iterator[Mutant]:
    wrapper = MetadataWrapper(cst.parse_module(file.read_text()))
    module, places = wrapper.module, wrapper.resolve(PositionProvider)
    lines = module.code.splitlines(keepends=True)
    for top in module.body:
        in_class = isinstance(top, cst.ClassDef)
        for unit in top.body.body if in_class else [top]:
            name, start = None, places[unit].start.line
            if isinstance(unit, cst.FunctionDef):
                name = f"{top.name.value}.{unit.name.value}" if in_class else unit.name.value
                start -= len(unit.decorators)
            head, tail = lines[: start - 1], lines[places[unit].end.line :]
            bare = unit.with_changes(leading_lines=())
            for text in variants(cst.IndentedBlock([bare]) if in_class else bare, module):
                changed = [*head, *text.removeprefix("\n").splitlines(keepends=True), *tail]
                old, new = next((a, b) for a, b in zip(lines, [*changed, ""]) if a != b)  # noqa: B905
                change = f"{file} {name or ''}: {old.strip()}  ->  {new.strip()}"
                yield Mutant(file, name, "".join(changed), change)


def variants(unit: cst.CSTNode, module: cst.Module) -> list[str]:
    texts = (
        module.code_for_node(unit.deep_replace(node, changed))
        for node in nodes(unit)
        for kind, _, operator in OPERATORS
        if isinstance(node, kind)
        for changed in operator(node)
    )
    return [text for text in dict.fromkeys(texts) if text != module.code_for_node(unit)]


def forked(job: Callable[..., Any], *arguments: Any, seconds: int) -> Any:
    """Return what a job returns in a process of its own, or "died". The limit is CPU time."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
            resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
            with os.fdopen(writer, "wb") as pipe:
                pickle.dump(job(*arguments), pipe)
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(answer) if answer else "died"


def passes(test: pytest.Function) -> bool:
    parameters = test.callspec.params if hasattr(test, "callspec") else {}
    if parameters.keys() != set(test.fixturenames):
        return not any(report.failed for report in runtestprotocol(test, log=False))
    # With no fixture to set up, a plain call is ten times as fast.
    try:
        test.obj(**parameters)
    except (Exception, pytest.fail.Exception):
        return False
    return True


def note_calls(called: set[tuple[str, str]]) -> None:
    """From now on, add the file and the name of each function that is called."""
    sys.settrace(lambda frame, *_: called.add((frame.f_code.co_filename, frame.f_code.co_qualname)))


def inner_code(code: CodeType, name: str | None) -> CodeType | None:
    if code.co_qualname == name:
        return code
    inner = (inner_code(each, name) for each in code.co_consts if isinstance(each, CodeType))
    return next(filter(None, inner), None)


class Run:
    """A pytest plug-in that tries the mutants in place of running the tests once."""

    def __init__(self, files: list[Path], tests: list[str], only: set[str] | None) -> None:
        self.files, self.paths, self.only = files, tests, only
        self.killers: defaultdict[str | None, Counter[int]] = defaultdict(Counter)
        self.called_at_load: set[tuple[str, str]] = set()

    def pytest_sessionstart(self) -> None:
        note_calls(self.called_at_load)
        for file in self.files:
            import_module(".".join(file.with_suffix("").parts))
        sys.settrace(None)

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self.tests = session.items
        self.functions = {
            (each.__code__.co_filename, each.__code__.co_qualname): each
            for each in gc.get_objects()
            if isinstance(each, FunctionType)
        }
        gc.freeze()
        if (survey := forked(self.survey, seconds=600)) == "died":
            raise pytest.UsageError("The tests must pass first.")
        self.callers, self.seconds = survey
        for file in self.files:
            count: Counter[str] = Counter()
            for mutant in mutants(file):
                if self.only is None or mutant.change in self.only:
                    count[verdict := self.judge(mutant)] += 1
                    if verdict != "killed":
                        print(verdict, mutant.change, file=sys.__stdout__, flush=True)
            print("#", file, dict(count), file=sys.__stdout__, flush=True)
        return True

    def survey(self) -> tuple[dict[tuple[str, str], list[int]], int]:
        """Return the tests that call each function, fastest first, and ample time for all."""
        costs, callers, called = {}, defaultdict(list), set()
        note_calls(called)
        for number, test in enumerate(self.tests):
            called.clear()
            start = time.process_time()
            assert passes(test)
            costs[number] = time.process_time() - start
            for function in list(called):
                callers[function].append(number)
        sys.settrace(None)
        ordered = {key: sorted(numbers, key=costs.get) for key, numbers in callers.items()}
        return ordered, 3 + int(sum(costs.values()))

    def judge(self, mutant: Mutant) -> str:
        key = (str(mutant.file.resolve()), mutant.function)
        function, killers = self.functions.get(key), self.killers[mutant.function]
        try:
            code = inner_code(mutant.code(), mutant.function)
        except SyntaxError:
            return "killed"
        # New code can be swapped in, unless the old has already run or its results are cached.
        if function and key not in self.called_at_load and can_swap(mutant, function, code):
            order = sorted(self.callers.get(key, ()), key=lambda number: -killers[number])
            killer = forked(self.first_to_fail, function, code, order, seconds=self.seconds)
            killers[killer] += 1
            return {None: "survived", "died": "died"}.get(killer, "killed")
        return forked(self.load_and_test, mutant, seconds=self.seconds)

    def first_to_fail(self, function: FunctionType, code: CodeType, order: list[int]) -> int | None:
        function.__code__ = code
        return next((number for number in order if not passes(self.tests[number])), None)

    def load_and_test(self, mutant: Mutant) -> str:
        for name in [name for name in sys.modules if name.split(".")[0] in ("game", "tests")]:
            del sys.modules[name]
        usual, path = SourceFileLoader.get_code, str(mutant.file.resolve())
        SourceFileLoader.get_code = lambda loader, name: (
            mutant.code() if loader.path == path else usual(loader, name)
        )
        return "killed" if pytest.main([*PYTEST, *self.paths]) else "survived"


def can_swap(mutant: Mutant, function: FunctionType, code: CodeType | None) -> bool:
    cached = f"@cache\ndef {mutant.function}(" in mutant.source
    return not cached and code != function.__code__  # A changed default leaves the code as it was.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="the source files to change")
    parser.add_argument("--tests", nargs="+", required=True, help="files or folders of tests")
    parser.add_argument("--again", type=Path, help="an earlier run's output: try only those")
    options = parser.parse_args()
    earlier = options.again and options.again.read_text().splitlines()
    only = earlier and {line.partition(" ")[2] for line in earlier}
    run = Run(options.files, options.tests, only)
    sys.exit(pytest.main([*PYTEST, "--capture=sys", *options.tests], plugins=[run]))


if __name__ == "__main__":
    main()
