"""The command: what it writes, what it refuses, and how it says so."""

import json
import socket

import pytest

from emptyhand import cli, node
from emptyhand.cli import main
from emptyhand.errors import CommandError
from emptyhand.site import output, release

ROOT = cli.PACKAGE.parent
SITE = release.seal(
    {
        "index.html": b'<meta property="og:image" content="icon.png">',
        "assets/old.js": b"old",
        "settings.json": b"{}",
        "service-worker.js": b"work()",
    }
)


@pytest.fixture(autouse=True)
def small_site(monkeypatch):
    monkeypatch.setattr(cli, "site_files", SITE.copy)


def complaint(capsys):
    [line] = capsys.readouterr().err.splitlines()
    return line


def test_build_writes_the_site(tmp_path):
    assert main(["build", str(tmp_path / "new/site")]) == 0
    assert output.read(tmp_path / "new/site") == SITE


def test_build_leaves_a_strangers_folder_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", str(tmp_path)]) == 1
    assert "was not made by this command" in complaint(capsys)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_build_refuses_a_file(tmp_path, capsys):
    (tmp_path / "site").write_text("mine")
    assert main(["build", str(tmp_path / "site")]) == 1
    assert "is a file" in complaint(capsys)


def test_a_rebuild_drops_its_stale_files_and_keeps_the_hosts(tmp_path):
    output.write(SITE, tmp_path)
    (tmp_path / "CNAME").write_text("cards.example")
    (tmp_path / "settings.json").write_text("edited")
    output.write({"index.html": b"new", "settings.json": b"{}"}, tmp_path)
    assert output.read(tmp_path) == {"index.html": b"new", "settings.json": b"edited"}
    assert (tmp_path / "CNAME").exists()
    assert not (tmp_path / "assets/old.js").exists()


@pytest.mark.parametrize("url", ["https://example.org/cards", "https://example.org/cards/"])
def test_a_url_completes_the_preview_and_reseals_the_release(tmp_path, url):
    assert main(["build", str(tmp_path), "--url", url]) == 0
    page = b'<meta property="og:image" content="https://example.org/cards/icon.png">'
    expected = release.seal(SITE | {"index.html": page, "service-worker.js": b"work()"})
    assert output.read(tmp_path) == expected
    assert expected["service-worker.js"] != SITE["service-worker.js"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--port", "70000"], "from 0 to 65535"),
        (["--port", "eighty"], "from 0 to 65535"),
        (["build", "site", "--url", "example.org"], "is not like https://"),
        (["--no-open", "arena"], "must come first"),
    ],
)
def test_bad_arguments_are_named(words, cause, capsys):
    with pytest.raises(SystemExit):
        main(words)
    assert cause in capsys.readouterr().err


def test_a_busy_port_gets_one_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--port", str(port), "--no-open"]) == 1
    assert complaint(capsys) == f"emptyhand: port {port} is in use: choose another with --port"


def test_the_games_commands_pass_through(capsys):
    assert main(["replay", str(ROOT / "tests/game/records-1.json")]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["hands"]


@pytest.mark.parametrize(
    ("programs", "cause"),
    [
        ({}, "needs Node 20 or newer, and `node` was not found"),
        ({"node": "echo v18.1.0"}, "needs Node 20 or newer, not v18.1.0"),
        ({"node": "echo v22.0.0"}, "`npm` was not found"),
        (
            {"node": "echo v22.0.0", "npm": "printf 'npm error code ENOTFOUND\\nmore' >&2; exit 1"},
            "could not fetch the packages with `npm ci`: code ENOTFOUND more",
        ),
    ],
)
def test_trouble_with_node_is_named(programs, cause, tmp_path, monkeypatch):
    (tmp_path / "package-lock.json").write_text("{}")
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CommandError, match=cause):
        node.install(tmp_path)


def test_the_qr_code_for_phones_is_dark_on_light_with_a_margin(monkeypatch):
    node.install(ROOT)
    lines = cli.qr_code("http://192.168.178.100:65535/").splitlines()
    rows = [line.removeprefix("\x1b[97;40m").removesuffix("\x1b[0m") for line in lines]
    assert rows[:2] == ["█" * 33] * 2
    assert [row[:12] for row in rows[2:4]] == ["████ ▄▄▄▄▄ █", "████ █   █ █"]
    monkeypatch.setenv("PATH", "")
    assert cli.qr_code("http://10.0.0.2/") == ""
