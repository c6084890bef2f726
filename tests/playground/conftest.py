"""The playground, built once for a run and served from a subfolder of 127.0.0.1."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from playground.serving import serving

BUILD = [sys.executable, Path(__file__).parents[2] / "scripts" / "build-playground"]


@pytest.fixture(scope="session")
def build():
    """Gives a function that runs the build script."""
    return lambda *arguments: subprocess.run([*BUILD, *arguments], capture_output=True, text=True)


@pytest.fixture(scope="session")
def site(build, tmp_path_factory):
    if not os.environ.get("WHATLOGS_RUNTIMES"):
        pytest.skip("needs npm, and WHATLOGS_RUNTIMES set; see scripts/install-runtimes in docs/testing.md")
    folder = tmp_path_factory.mktemp("host") / "some folder" / "playground"
    built = build(folder)
    assert built.returncode == 0, built.stderr
    return folder


@pytest.fixture(scope="session")
def host(site):
    with serving(site.parents[1]) as server:
        yield server


@pytest.fixture(scope="session")
def address(host):
    return f"{host.origin}/some%20folder/playground/"


@pytest.fixture(scope="session")
def axe(build, site):
    """The source of axe-core."""
    return Path(build("--node-modules").stdout.strip(), "axe-core", "axe.min.js").read_text("utf-8")
