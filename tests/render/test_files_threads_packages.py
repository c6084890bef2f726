"""The trace, `why` and the exports for puzzles of several files, with threads, or with packages."""

import json

import pytest

from whatlogs.cli import main
from whatlogs.events import Called
from whatlogs.model.source import Source
from whatlogs.quiz.spoilers import without_comments
from whatlogs.render.moments import Moments
from whatlogs.render.wording import Wording
from whatlogs.solver import Options, solve_source

TWO_FILES = {
    "main.mjs": "import './shop.mjs';\nconsole.log('main');",
    "shop.mjs": "\nsetTimeout(() => console.log('late'));\nconsole.log('shop');",
}
WITH_A_PACKAGE = {
    "main.js": "const later = require('later');\n\nlater(() => console.log('done'));",
    "node_modules/later/package.json": '{"version": "1.0.0"}',
    "node_modules/later/index.js": "function hidden(f) { setTimeout(() => f()); }\nmodule.exports = (f) => hidden(f);",
}
ECHO = """// @runtime browser
const code = "onmessage = () => { console.log('heard'); postMessage(1); };";
const worker = new Worker(URL.createObjectURL(new Blob([code])));
worker.onmessage = () => console.log('answered');
console.log('asking');
worker.postMessage(1);
"""
VUE = "// @runtime browser\nimport { ref, watch, nextTick } from 'vue';\nconst n = ref(0);\n"
REACT = """// @runtime browser
import { createElement, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
function App() { useEffect(() => console.log('effect')); return 'hi'; }
createRoot(document.createElement('div')).render(createElement(App));
"""


@pytest.fixture
def shown(tmp_path, monkeypatch, capsys):
    """What a command prints about the first of some files, on one line."""

    def run(files, command="solve", *arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("COLUMNS", "200")
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        with pytest.raises(SystemExit) as exit:
            main([command, next(iter(files)), *arguments])
        assert not exit.value.code
        return " ".join(capsys.readouterr().out.split())

    return run


@pytest.mark.parametrize(
    ("language", "parts"),
    [
        ("en", ["shop.mjs 2 │ setTimeout", "runs shop.mjs", "shop.mjs:3 prints", "line 2 of shop.mjs"]),
        ("zh", ["执行 shop.mjs", "shop.mjs 第 2 行"]),
    ],
)
def test_places_name_their_file(shown, language, parts):
    text = shown(TWO_FILES, "solve", "--lang", language)
    assert [part for part in parts if part not in text] == []


def test_a_package_folds_into_the_call_of_it(shown):
    text = shown(WITH_A_PACKAGE)
    assert "3 ▸ task T1 ‹setTimeout inside later›" in text
    assert "hidden" not in text


@pytest.mark.parametrize("generation", ["current", "previous"])
def test_jobs_of_frameworks_have_names(shown, packages, generation):
    packages(generation)
    assert "‹Vue's flush›" in shown({"a.mjs": VUE + "watch(n, () => console.log('seen'));\nn.value++;"})
    text = shown({"b.mjs": REACT})
    assert "‹React's render›" in text and "[effects-follow-the-render]" in text and "[react-batches-updates]" in text


def test_next_tick_with_no_flush_pending_gets_no_rule_of_vue(shown, packages):
    packages()
    assert "Vue's" not in shown({"a.mjs": VUE + "nextTick(() => console.log('tick'));"})


def test_no_event_points_into_a_package(packages):
    packages()
    source = Source(REACT, "a.mjs")
    events = solve_source(source, Options(trace=True)).runs[0].events
    places = [*(event.span for event in events), *(event.code for event in events if isinstance(event, Called))]
    assert {place.source for place in places if place} == {source}


def test_each_thread_has_its_own_stack_and_queues():
    run = solve_source(Source(ECHO, "a.js"), Options(trace=True)).runs[0]
    moments = Moments(run.events, Wording()).all
    heard = next(moment for moment in moments if moment.last_line == "heard")
    assert heard.agent == 1
    assert heard.stack.total and not heard.lanes[0].stack.total


def test_why_orders_threads_by_their_messages(shown):
    text = shown({"a.js": ECHO}, "why", "asking", "heard")
    assert "hands work to another thread" in text and "queued before" not in text


def test_an_export_has_a_track_for_each_thread(shown, tmp_path):
    shown({"a.js": ECHO}, "export", "-o", "a.json")
    records = json.loads((tmp_path / "a.json").read_text(encoding="utf-8"))["traceEvents"]
    tracks = {record["name"]: record["tid"] for record in records if record["cat"] == "console"}
    assert tracks["asking"] == tracks["answered"] != tracks["heard"]


def test_a_quiz_keeps_only_the_comments_that_name_files():
    text = "// main.mjs\nimport './pot.mjs'; // first\n// Output:\n// hot\n\n// pot.mjs\nconsole.log('hot');\n"
    shown = without_comments(Source(text, "a.mjs")).text
    assert shown == "// main.mjs\nimport './pot.mjs';\n\n// pot.mjs\nconsole.log('hot');\n"
