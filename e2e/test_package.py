"""The site as it is handed out: its weight, its licences, and the wheel that carries it."""

import json
import re
import subprocess
import sys
import zipfile
from urllib.request import urlopen

from e2e.browsers import ROOT


def test_the_site_carries_the_licences_of_all_that_is_in_it(built):
    headings = re.findall(r"^(\S+).*\n=+$", built["licences.txt"].decode(), re.MULTILINE)
    runtime = {"CPython", "Pyodide", "Emscripten", "@pyscript/core", "polyscript"}
    assert runtime | {"@fontsource-variable/fredoka"} <= set(headings)


def test_a_built_site_can_play_online_as_it_is(built):
    settings = json.loads(built["settings.json"])
    assert len([relay for relay in settings["relays"] if relay.startswith("wss://")]) >= 4
    assert settings["iceServers"][0]["urls"][0].startswith("stun:")


def test_the_wheel_serves_the_same_site_with_no_node(built, tmp_path):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True)
    [wheel] = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "installed")
    packages = {folder.name for folder in (tmp_path / "installed").glob("*[!o]")}
    assert packages == {"emptyhand", "game"}

    program = "from emptyhand.cli import qr_code; assert qr_code('http://10.0.0.2/')"
    subprocess.run([sys.executable, "-S", "-c", program], cwd=tmp_path / "installed", check=True)

    # With no PATH, and none of the packages that the tests have.
    command = [sys.executable, "-S", "-m", "emptyhand", "--port", "0", "--no-open"]
    with subprocess.Popen(
        command, cwd=tmp_path / "installed", env={"PATH": ""}, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            assert {path: urlopen(url + path).read() for path in built} == built
        finally:
            server.terminate()
