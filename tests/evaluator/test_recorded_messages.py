"""Errors whose words depend on the code around them.

`recorded_messages.json` holds function bodies, each with what it gave or threw in the real runtimes.
"""

import json
from pathlib import Path

import pytest

import whatlogs

RECORDED = json.loads(Path(__file__).with_name("recorded_messages.json").read_text("utf-8"))
PROBE = """(async () => {
  try { console.log('= ' + String(await Function(%s)())) } catch (e) { console.log(e.name + ': ' + e.message) }
})()"""
EARLY = "Cannot access 'x' before initialization"
DEAD_EXPORT = {
    "node-esm": (EARLY, EARLY, "x is not defined"),
    "browser": (f"Failed to read the 'x' property from 'Module': {EARLY}", EARLY, "x is not defined"),
    "firefox": ("""can't access lexical declaration '"x"' before initialization""",) * 3,
}
READS = ("ns.x", "Reflect.get(ns, 'x')")
LISTINGS = ("Object.keys(ns)", "for (const key in ns);", "JSON.stringify(ns)")
DESCRIPTIONS = ("Object.hasOwn(ns, 'x')", "Object.entries(ns)", "({ ...ns })", "Object.isFrozen(ns)")


@pytest.mark.parametrize("runtime", ["node", "node10", "firefox"])
def test_gives_what_the_runtime_gave(runtime: str) -> None:
    for body, results in RECORDED.items():
        if runtime in results:
            answer = whatlogs.solve(PROBE % json.dumps(body), runtime)
            assert (answer.outcomes[0].lines, answer.assumptions) == ([results[runtime]], []), body


@pytest.mark.parametrize("runtime", DEAD_EXPORT)
def test_an_export_in_its_dead_zone(runtime: str, tmp_path: Path) -> None:
    groups = list(zip((READS, LISTINGS, DESCRIPTIONS), DEAD_EXPORT[runtime], strict=True))
    tries = "".join(f"try {{ {use} }} catch (e) {{ console.log(e.message) }}\n" for uses, _ in groups for use in uses)
    (path := tmp_path / "main.mjs").write_text(f"import * as ns from './main.mjs'\n{tries}export let x")
    answer = whatlogs.solve(path.read_text(), runtime, path=str(path), files=tmp_path)
    assert answer.outcomes[0].lines == [message for uses, message in groups for _ in uses]


@pytest.mark.parametrize("runtime", ["node", "browser", "firefox"])
def test_only_the_stacks_of_one_error_are_sure_to_be_equal(runtime: str) -> None:
    errors = "const a = new Error('x'), b = new Error('x');"
    (assumption,) = whatlogs.solve(f"{errors} console.log(a.stack === b.stack)", runtime).assumptions
    assert "error.stack" in assumption
    assert whatlogs.solve(f"{errors} console.log(a.stack === a.stack, a)", runtime).assumptions == []
