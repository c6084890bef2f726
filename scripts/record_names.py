"""Refreshes src/whatlogs/hosts/names/*.json from real Node, Chromium and Firefox.

The folder in WHATLOGS_RUNTIMES holds the executables that NODES names; the browsers come from PATH.
Run it with a Python that has playwright and whatlogs. Its arguments, if any, name the recordings to refresh.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from differential.firefox import Firefox

SCRIPTS = Path(__file__).resolve().parent
NODES = ("node26", "node24", "node22", "node20", "node18", "node10")
THREADS_PROBE = (SCRIPTS / "threads_probe.js").read_text(encoding="utf-8")
TABLES_OF_A_PAGE = f"""({THREADS_PROBE}).then(threads =>
    JSON.stringify({{tables: {{...JSON.parse(document.documentElement.dataset.report).tables, threads}}}}))"""
DATA = SCRIPTS.parent / "src" / "whatlogs" / "hosts" / "names"
LIST_STANDARD_GLOBALS = "JSON.stringify(vm.runInNewContext('Object.getOwnPropertyNames(this)'))"


def run_node(name: str, *arguments: str) -> str:
    node = Path(os.environ["WHATLOGS_RUNTIMES"], name)
    return subprocess.run([node, "--no-warnings", *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout


def probe_node(name: str, probe: str) -> str:
    # From a file, because `node -e` makes every module a global.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "probe.js")
        path.write_text(probe, encoding="utf-8")
        return run_node(name, str(path))


def probe_chromium(probe: str) -> str:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        # localhost is a secure context, which has every API. The route answers, so no server is needed.
        html = f"<!doctype html><script>{probe}</script>"
        page.route("**/*", lambda route: route.fulfill(body=html, content_type="text/html"))
        page.goto("http://localhost/")
        return str(page.evaluate(TABLES_OF_A_PAGE))


def probe_firefox(probe: str) -> str:
    with closing(Firefox("firefox-esr")) as firefox:
        firefox.open(f"<!doctype html><script>{probe}</script>", seconds=60)
        return str(firefox.evaluate(TABLES_OF_A_PAGE))


def write(name: str, table: dict[str, object]) -> None:
    rows = ",\n".join(f"{json.dumps(key)}: {json.dumps(table[key])}" for key in sorted(table))
    (DATA / f"{name}.json").write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")


def main() -> None:
    probe = (SCRIPTS / "names_probe.js").read_text(encoding="utf-8")
    probe = probe.replace("STANDARD_GLOBALS", run_node("node24", "-p", LIST_STANDARD_GLOBALS))
    probes: dict[str, Callable[[str], str]] = {name: partial(probe_node, name) for name in NODES}
    probes |= {"chromium": probe_chromium, "firefox": probe_firefox}
    for name in sys.argv[1:] or probes:
        report = json.loads(probes[name](probe))
        for part, table in report["tables"].items():
            write(f"{name}-{part}", table)


if __name__ == "__main__":
    main()
