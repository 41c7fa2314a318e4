"""The command that runs the checks."""

import subprocess
import sys

from check import ROOT, pytest_arguments


def test_the_quick_check_collects_no_browser_test():
    arguments = pytest_arguments(["--quick", "--collect-only", "-qq"])
    listing = subprocess.check_output([sys.executable, "-m", "pytest", *arguments], cwd=ROOT)
    assert {line.partition(b"/")[0] for line in listing.splitlines() if line} == {b"tests"}
