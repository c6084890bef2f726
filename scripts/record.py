"""Run puzzles several times in real Node, Chromium or Firefox, and print or store each distinct outcome.

A puzzle names its runtimes in a comment (`@runtime node node-esm node10 browser`); the default is node.
The folder in WHATLOGS_RUNTIMES holds `node24` and `node10`, and `chromium` and `firefox-esr` are there or on PATH.
The puzzle really runs, with your rights. Record on an idle machine.
"""

import argparse
import hashlib
import json
import os
import shutil
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cache, partial
from pathlib import Path
from typing import Any

from whatlogs.frontend.puzzle_file import directives
from whatlogs.model.results import Outcome
from whatlogs.model.source import Source

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from differential.drivers import NODES, launch_chromium, run_in_new_tab, run_in_node
from differential.firefox import Firefox

RUNTIMES = [*NODES, "browser", "firefox"]
BROWSERS = ("chromium", "firefox-esr")
SUFFIXES = {".js", ".mjs", ".html"}
ENDLESS_SECONDS = 15
PAUSE_SECONDS = 0.2


def find_executable(name: str) -> str:
    folder = os.environ.get("WHATLOGS_RUNTIMES")
    path = (folder and shutil.which(name, path=folder)) or (name in BROWSERS and shutil.which(name))
    return path or sys.exit(f"record: needs {name} in the folder WHATLOGS_RUNTIMES; see docs/testing.md")


def named_runtimes(path: Path) -> list[str]:
    found = directives(Source(path.read_text("utf-8"), path.name), "runtime")
    names = [name for directive in found for name in directive.text.split()]
    if unknown := [name for name in names if name not in RUNTIMES]:
        sys.exit(f"record: {path}: @runtime {unknown[0]} is not one of {', '.join(RUNTIMES)}")
    return names or ["node"]


def files_beside(path: Path) -> dict[str, str]:
    """What a page can load from the `lib` folder beside the puzzle, by the path of its URL."""
    return {f"/lib/{file.name}": file.read_text("utf-8") for file in path.parent.glob("lib/*")}


def count_outcomes(run: Callable[[], Outcome], runs: int) -> list[dict[str, Any]]:
    """The distinct outcomes, most frequent first. An endless run is not repeated."""
    seen: Counter[str] = Counter()
    for _ in range(runs):
        outcome = run()
        seen[json.dumps(vars(outcome))] += 1
        if outcome.endless:
            break
    return [{**json.loads(outcome), "seen": count} for outcome, count in seen.most_common()]


def store(path: Path, runtime: str, outcomes: list[dict[str, Any]]) -> None:
    """Updates the recorded.json beside the puzzle, dropping the rows of changed or deleted puzzles."""
    file = path.with_name("recorded.json")
    cases = json.loads(file.read_text("utf-8")) if file.exists() else {}
    digest = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
    if cases.get(path.name, {}).get("sha256") != digest:
        cases[path.name] = {"sha256": digest, "runtimes": {}}
    cases[path.name]["runtimes"][runtime] = outcomes
    kept = sorted(name for name in cases if path.with_name(name).exists())
    rows = [f"{json.dumps(name)}: {json.dumps(cases[name], ensure_ascii=False)}" for name in kept]
    file.write_bytes(("{\n" + ",\n".join(rows) + "\n}\n").encode())


def main() -> None:
    parser = argparse.ArgumentParser(prog="record", description=__doc__)
    parser.add_argument("paths", nargs="+", type=Path, help="puzzles, or folders of them")
    parser.add_argument("--runtime", action="append", choices=RUNTIMES, help="overrides @runtime; repeatable")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--write", action="store_true", help="store outcomes in recorded.json beside each puzzle")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be at least 1")

    puzzles = []
    for given in args.paths:
        found = [p for p in sorted(given.rglob("*") if given.is_dir() else [given]) if p.suffix in SUFFIXES]
        if not (found and given.exists()):
            parser.error(f"no .js, .mjs or .html puzzle at {given}")
        puzzles += found
    work = [(path, runtime) for path in puzzles for runtime in args.runtime or named_runtimes(path)]

    with ExitStack() as stack:
        browser = cache(lambda: stack.enter_context(launch_chromium(find_executable("chromium"))))
        firefox = cache(lambda: stack.enter_context(closing(Firefox(find_executable("firefox-esr")))))
        for path, runtime in work:
            text = path.read_bytes().decode()
            if runtime in NODES:
                executable, file_name = NODES[runtime]
                run = partial(run_in_node, find_executable(executable), file_name, text)
            else:
                in_browser = firefox().run if runtime == "firefox" else partial(run_in_new_tab, browser())
                run = partial(in_browser, text, path.suffix, pause=PAUSE_SECONDS, files=files_beside(path))
            outcomes = count_outcomes(partial(run, seconds=ENDLESS_SECONDS), args.runs)
            if args.write:
                store(path, runtime, outcomes)
            else:
                for outcome in outcomes:
                    print(f"{path} [{runtime}] {json.dumps(outcome, ensure_ascii=False)}")


if __name__ == "__main__":
    main()
