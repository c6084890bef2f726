"""Measures whatlogs beside its baselines, in one run: `python scripts/benchmark.py`. It needs Linux and a `node`.

Name a part, as in `python scripts/benchmark.py claims`, to run it alone. That part needs no `node`.
The `frameworks` part needs the packages that `scripts/install-runtimes` puts in WHATLOGS_RUNTIMES.
The `evaluator` part needs git and `pip install quickjs`, and gives processor time.
The `playground` part needs npm, Chromium and Playwright, and gives the median of its solves.
Times are wall-clock times of whole processes, the best of several. Memory is the peak for all processes together.
"""

from __future__ import annotations

import argparse
import compileall
import json
import os
import platform
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

from benchmarks import Row, first_release
from benchmarks.evaluator import evaluator

import whatlogs

WHATLOGS = str(Path(sys.executable).with_name("whatlogs"))
NODE = shutil.which("node24", path=os.environ.get("WHATLOGS_RUNTIMES", "")) or shutil.which("node") or "node"
PAGE_MB = os.sysconf("SC_PAGE_SIZE") / 1e6

PUZZLE = """\
async function first() {
  console.log('first start #');
  await second();
  console.log('first end');
}
async function second() {
  console.log('second');
}
console.log('script start');
setTimeout(() => {
  console.log('timeout');
}, 0);
first();
new Promise((resolve) => {
  console.log('executor');
  resolve();
})
  .then(() => console.log('then 1'))
  .then(() => console.log('then 2'));
console.log('script end');
"""
ANSWER = "script start, first start #, second, executor, script end, first end, then 1, then 2, timeout"
NOTE = f"## Question #\n\n```js\n{PUZZLE}```\n\nOutput: {ANSWER}\n\nMicrotasks run before the timer.\n\n"
SNIPPETS_PER_NOTE = 10
# A page of a tutorial, with 18 value claims and, in the two puzzles added to it, 2 output answers.
TUTORIAL = """\
# Lesson §

Arrays have methods that make new arrays.

```js
const prices = [3, 1, §];
prices.length; // 3
prices.map((price) => price * 0); // [0, 0, 0]
console.log(prices.includes(1)); // true
console.log(prices.slice(0, 2));
// => [3, 1]
```

The same array goes on here.

```js
prices.at(-1); // §
prices.indexOf('3'); // -1, since the types differ
```

## Strings

```js
const title = 'lesson §';
console.log(title.toUpperCase()); // 'LESSON §'
console.log(title.split(' ')); // ['lesson', '§']
typeof title; // 'string'
console.log(0.1 + 0.2 === 0.3); // false
```

## Classes

A definition claims nothing.

```js
class Counter {
  count = §;
  reset() {
    this.count = 0;
    return this;
  }
}
```

```js
const counter = new Counter();
console.log(counter.count); // §
console.log(counter.reset().count); // 0
counter instanceof Counter; // true
```

## Objects

```js
const user = { id: §, tags: ['new'] };
console.log({ ...user, tags: [] }); // { id: §, tags: [] }
Object.keys(user); // ['id', 'tags']
console.log(user.address?.city); // undefined
function greet(name) {
  console.log(`Hello, ${name}`);
}
greet('Ada'); // Hello, Ada
user.address.city; // TypeError
```

"""
CLAIMS_PER_TUTORIAL = 20
FRAMEWORK_PUZZLES = {
    "Vue": """\
// @click button
import { createApp } from 'vue';
createApp({
  data: () => ({ count: 0 }),
  methods: { add() { this.count++; this.$nextTick(() => console.log(document.body.textContent)); } },
  template: '<button @click="add">{{ count }}</button>',
}).mount(document.body.appendChild(document.createElement('div')));
""",
    "React": """\
// @click button
import { useEffect, useState } from 'react';
import { createRoot } from 'react-dom/client';
function Counter() {
  const [count, setCount] = useState(0);
  useEffect(() => console.log('effect', count));
  return <button onClick={() => setCount(count + 1)}>{count}</button>;
}
createRoot(document.body.appendChild(document.createElement('div'))).render(<Counter />);
""",
}
# Each edit is solved by the site's own worker. The time runs from the request to the response, with the viewer's data.
TIME_EDITS = """async (edits) => {
  const worker = new Worker("engine/worker.js", { type: "module" });
  const times = [];
  for (const [id, code] of edits.entries()) {
    const started = performance.now();
    worker.postMessage({ id, request: { kind: "solve", code } });
    const { response } = await new Promise((done) => (worker.onmessage = ({ data }) => data.id === id && done(data)));
    if (!response.viewer) throw new Error(JSON.stringify(response));
    times.push(performance.now() - started);
  }
  return times;
}"""


class Cost(NamedTuple):
    seconds: float
    cores: float
    megabytes: float


def best_seconds(commands: list[list[str]], rounds: int) -> list[float]:
    """The commands take turns, so that a change in the machine's load touches them all."""

    def seconds(command: list[str]) -> float:
        started = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - started

    return [min(times) for times in zip(*([seconds(each) for each in commands] for _ in range(rounds)), strict=True)]


def resident_megabytes(pid: int) -> float:
    try:
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * PAGE_MB
        children = [
            child for path in Path(f"/proc/{pid}/task").glob("*/children") for child in path.read_text().split()
        ]
    except OSError:
        return 0
    return own + sum(resident_megabytes(int(child)) for child in children)


def cost(*arguments: str | Path) -> Cost:
    def cpu_seconds() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    started, cpu_before, peak = time.perf_counter(), cpu_seconds(), 0.0
    with subprocess.Popen([WHATLOGS, *arguments], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, resident_megabytes(process.pid))
            time.sleep(0.01)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    seconds = time.perf_counter() - started
    return Cost(seconds, (cpu_seconds() - cpu_before) / seconds, peak)


def written(path: Path, text: str) -> Path:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def notes(folder: Path, files: int) -> Path:
    for file in range(files):
        numbers = range(file * SNIPPETS_PER_NOTE, (file + 1) * SNIPPETS_PER_NOTE)
        written(folder / f"{file}.md", "".join(NOTE.replace(" #", f" {number}") for number in numbers))
    return folder


def one_puzzle(scratch: Path) -> Iterator[Row]:
    """A puzzle about order prints literals. One that prints values is run once more, to explain them."""
    before = f"PYTHONPATH={first_release(scratch)}"
    order = str(written(scratch / "order.js", PUZZLE))
    values = str(
        written(scratch / "values.js", PUZZLE + "for (var i = 0; i < 3; i++) setTimeout(() => console.log(i));")
    )
    ways = {"piped": ([], order), "in colour": (["FORCE_COLOR=1"], order), "with values to explain": ([], values)}
    for way, (settings, puzzle) in ways.items():
        commands = [["env", *settings, WHATLOGS, puzzle], ["env", before, *settings, WHATLOGS, puzzle], [NODE, puzzle]]
        ours, old, node = best_seconds(commands, rounds=25)
        measured = f"{ours * 1000:.0f} ms: {ours / old:.2f} × the time of 0.1.0, {ours / node:.1f} × `node`"
        yield Row(f"One 20-line puzzle with its trace, {way}", measured, "1 ×", ours <= old)


def frameworks(scratch: Path) -> Iterator[Row]:
    packages = Path(os.environ.get("WHATLOGS_RUNTIMES", ""), "packages-current", "node_modules").resolve()
    files = [written(scratch / f"{name}.jsx", code) for name, code in {"plain": PUZZLE, **FRAMEWORK_PUZZLES}.items()]
    plain, *times = best_seconds([["env", f"NODE_PATH={packages}", WHATLOGS, str(file)] for file in files], rounds=5)
    for name, ours in zip(FRAMEWORK_PUZZLES, times, strict=True):
        measured = f"{ours * 1000:.0f} ms: {ours / plain:.1f} × a plain one"
        yield Row(f"One {name} puzzle with a click and its trace", measured, "12 ×", ours <= 12 * plain)


def many_puzzles(scratch: Path) -> Iterator[Row]:
    files = [str(written(scratch / "many" / f"{n}.js", PUZZLE.replace("#", str(n)))) for n in range(400)]
    (ours,) = best_seconds([[WHATLOGS, "solve", "--json", "--runtime", "node", *files]], rounds=3)
    node = sum(best_seconds([[NODE, file] for file in files], rounds=1))
    measured = f"{ours:.2f} s: {node / ours:.1f} × faster than a `node` for each"
    yield Row("400 such puzzles, one `solve --json`", measured, "10 ×", node >= 10 * ours)


def many_notes(scratch: Path) -> Iterator[Row]:
    used = cost("check", "--strict", notes(scratch / "notes", 100))
    measured = f"{used.seconds:.1f} s, {used.cores:.1f} cores busy, {used.megabytes:.0f} MB"
    yield Row("`check` on 1,000 snippets", measured, "2 cores, 300 MB", used.cores > 1.5 and used.megabytes < 300)


def many_claims(scratch: Path) -> Iterator[Row]:
    folder = scratch / "tutorial"
    for page in range(1000 // CLAIMS_PER_TUTORIAL):
        puzzles = "".join(NOTE.replace(" #", f" {2 * page + n}") for n in range(2))
        written(folder / f"{page}.md", TUTORIAL.replace("§", str(page + 10)) + puzzles)
    # A claim that is passed over costs nothing, so the row holds only if all of them were judged.
    report = subprocess.run([WHATLOGS, "check", "--format", "json", folder], capture_output=True, check=True)
    ok = json.loads(report.stdout)["summary"]["ok"]
    used = cost("check", folder)
    cpu = used.seconds * used.cores
    measured = f"{cpu:.1f} s of CPU, {used.megabytes:.0f} MB, {ok:,} ok"
    holds = cpu < 5 and used.megabytes < 300 and ok == 1000
    yield Row("`check` on 1,000 claims: 900 values, 100 outputs", measured, "5 s of CPU, 300 MB", holds)


def scaling(scratch: Path) -> Iterator[Row]:
    def solving(code: Callable[[int], str]) -> Callable[[int], Cost]:
        return lambda size: cost("solve", "--runtime", "node", written(scratch / "scaled.js", code(size)))

    kinds = {
        "jobs": (
            3_000,
            solving(lambda n: f"let p = Promise.resolve(); for (let i = 0; i < {n}; i++) p = p.then(() => i)"),
        ),
        "timers": (2_000, solving(lambda n: f"for (let i = 0; i < {n}; i++) setTimeout(() => console.log(i), i * 50)")),
        "source lines": (400, solving(lambda n: "".join(f"const v{i} = [{i}].map((x) => x + 1);\n" for i in range(n)))),
        "notes files": (30, lambda n: cost("check", notes(scratch / f"notes{n}", n))),
    }
    for name, (size, run) in kinds.items():
        small, large = run(size), run(10 * size)
        slower, larger = large.seconds / small.seconds, large.megabytes / small.megabytes
        measured = f"{slower:.1f} × the time, {larger:.1f} × the memory"
        yield Row(f"{10 * size:,} {name} against {size:,}", measured, "12 ×", max(slower, larger) <= 12)


def playground(scratch: Path) -> Iterator[Row]:
    from playwright.sync_api import sync_playwright  # only this part needs it

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *_: object) -> None:
            pass

    site = scratch / "site"
    build = [sys.executable, Path(__file__).with_name("build-playground"), site]
    subprocess.run(build, stdout=subprocess.DEVNULL, check=True)
    written(site / "blank.html", "")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=site)) as server, sync_playwright() as driver:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"http://127.0.0.1:{server.server_port}/blank.html")
        first, *later = page.evaluate(TIME_EDITS, [PUZZLE.replace("#", str(n)) for n in range(31)])
        server.shutdown()
    typical = statistics.median(later)
    measured = f"{typical:.0f} ms; the first, with the engine's start, {first / 1000:.1f} s"
    yield Row("The 20-line puzzle solved again in the playground", measured, "100 ms", typical < 100)


PARTS = {
    "puzzle": one_puzzle,
    "frameworks": frameworks,
    "puzzles": many_puzzles,
    "notes": many_notes,
    "claims": many_claims,
    "scaling": scaling,
    "evaluator": evaluator,
    "playground": playground,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS)
    part = parser.parse_args().part
    compileall.compile_dir(Path(whatlogs.__file__).parent, quiet=1)  # as pip does when it installs
    machine = f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    if part in (None, "puzzle", "puzzles"):
        machine += f", Node {subprocess.check_output([NODE, '--version'], text=True).strip()}"
    print(f"{machine}\n")
    print("| Work | Measured | Target | Holds |\n|---|---|---|---|")
    all_hold = True
    with tempfile.TemporaryDirectory() as scratch:
        for measure in [PARTS[part]] if part else PARTS.values():
            for row in measure(Path(scratch)):
                print(f"| {row.work} | {row.measured} | {row.target} | {'yes' if row.holds else 'no'} |", flush=True)
                all_hold &= row.holds
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main())
